// Starts the page.

import { App } from './app.js';
import { watchStorage } from './files/library-file.js';
import { buildFrame, followAddress, listenForShortcuts } from './frame.js';
import { messageOf } from './game/wording.js';
import { Autosave } from './library/autosave.js';
import { Library } from './library/library.js';
import { migrate } from './library/migration.js';
import { banner, toast } from './parts/notices.js';
import { firstGame } from './play/new-game.js';
import { Referee } from './client/referee.js';
import { askSetup } from './client/requests.js';
import { TABS } from './tabs.js';

async function start() {
  const setup = await askSetup();
  const referee = await Referee.start();
  const library = new Library();
  await migrate(library);
  await library.flush();
  const autosave = new Autosave(library, referee);
  const lastGame = await autosave
    .lastGame()
    .catch((error) => toast(`The saved game cannot be opened: ${messageOf(error)}`, 'error'));
  const app = new App({
    setup,
    referee,
    library,
    autosave,
    game: lastGame ?? (await firstGame(setup, referee)),
  });
  referee.onLost(() => {
    app.halt();
    banner(
      'The server has stopped. Your game is saved: start “ringside gui” again, and open the address that it prints.',
    );
  });
  app.views = Object.fromEntries(TABS.map(({ name, create }) => [name, create(app)]));
  buildFrame(app);
  watchStorage(library);
  listenForShortcuts(app);
  // A phone may discard a hidden page without another word.
  const putAway = () => {
    app.save();
    autosave.storeHistories();
  };
  addEventListener('pagehide', putAway);
  document.addEventListener('visibilitychange', () => document.hidden && putAway());
  // A page that comes back from the browser's cache has lost its sockets.
  addEventListener('pageshow', (event) => event.persisted && location.reload());
  await followAddress(app);
}

// Whatever a button sets going may fail, and the person who pressed it is told why.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  if (event.reason?.name !== 'AbortError') toast(messageOf(event.reason), 'error');
});

start().catch((error) => banner(`The board cannot start: ${messageOf(error)}.`));

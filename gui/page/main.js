// Starts the page.

import { App } from './app.js';
import { Referee } from './client/referee.js';
import { askSetup } from './client/requests.js';
import { watchStorage } from './files/library-file.js';
import { askLiveGames } from './files/live-card.js';
import { mirrorProgress } from './files/progress.js';
import { buildFrame, followAddress, listenForShortcuts } from './frame.js';
import { counted, messageOf } from './game/wording.js';
import { Autosave } from './library/autosave.js';
import { Database } from './library/database.js';
import { Folder } from './library/folder.js';
import { Library } from './library/library.js';
import { migrateDatabase, migrateVersion1 } from './library/migration.js';
import { banner, toast } from './parts/notices.js';
import { firstGame } from './play/new-game.js';
import { TABS } from './tabs.js';

/** @import { Setup } from './client/requests.js' */

/** @param {Setup} setup */
async function openLibrary(setup) {
  const folder = setup.library !== null && new Folder(setup, (damage) => toast(damage, 'error'));
  const library = new Library(folder || new Database());
  if (folder) {
    await mirrorProgress(folder);
    const onStart = () => toast('Copying this browser’s games to the library on disk…', 'wait');
    await migrateDatabase(library, String(setup.library), onStart).then(
      (count) =>
        count !== null && toast(`Copied ${counted(count, 'game')} from this browser to ${setup.library}.`),
      (error) => toast(`The games in this browser are not yet in the library: ${messageOf(error)}`, 'error'),
    );
  }
  await library.recover();
  await migrateVersion1(library);
  await library.flush();
  return library;
}

/** @param {App} app */
function watchComingAndGoing(app) {
  // The browser may keep a page that is left, for its Back button, and no clock must run meanwhile.
  addEventListener('pagehide', () => {
    app.halt();
    app.autosave.storeHistories();
  });
  addEventListener('pageshow', (event) => event.persisted && location.reload());
  // A phone may discard a hidden page without another word.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return;
    app.save();
    app.autosave.storeHistories();
  });
  addEventListener('focus', () => void app.autosave.refresh());
}

async function start() {
  const setup = await askSetup();
  const [referee, library] = await Promise.all([Referee.start(setup), openLibrary(setup)]);
  const autosave = new Autosave(library, referee);
  const lastGame = await autosave
    .lastGame()
    .catch((error) => toast(`The saved game cannot be opened: ${messageOf(error)}.`, 'error'));
  const app = new App({ setup, referee, library, autosave, game: lastGame ?? (await firstGame(referee)) });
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
  watchComingAndGoing(app);
  if (setup.tournament !== null && !location.hash && (await askLiveGames()))
    history.replaceState(null, '', '#games');
  await followAddress(app);
  return app;
}

// Whatever a button sets going may fail, and the person who pressed it is told why.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  if (event.reason?.name !== 'AbortError') toast(messageOf(event.reason), 'error');
});

/** Nothing if it could not start. */
export const started = start().catch((error) => banner(`The board cannot start: ${messageOf(error)}.`));

// Starts the page.

import { AnalysisView } from './analysis/view.js';
import { App } from './app.js';
import { isTyping } from './dom.js';
import { EditorView } from './editor/view.js';
import { GamesView } from './files/view.js';
import { fromSaved } from './game/saved.js';
import { currentGame } from './game/storage.js';
import { messageOf } from './game/wording.js';
import { rulesView } from './learn/view.js';
import { buildFrame, viewInAddress } from './parts/frame.js';
import { banner, toast } from './parts/notices.js';
import { firstGame } from './play/new-game.js';
import { PlayView } from './play/view.js';
import { Referee } from './server/referee.js';
import { askSetup } from './server/requests.js';

/** @import { Setup } from './server/requests.js' */

/**
 * @param {Setup} setup
 * @param {Referee} referee
 */
async function openingGame(setup, referee) {
  const saved = currentGame();
  try {
    if (saved) return await fromSaved(referee, saved);
  } catch (error) {
    toast(`The saved game cannot be opened: ${messageOf(error)}`, 'error');
  }
  return firstGame(setup, referee);
}

/** @param {App} app */
function listenForShortcuts(app) {
  document.addEventListener('keydown', (event) => {
    const isTaken = event.defaultPrevented || isTyping(event) || document.querySelector('dialog[open]');
    const shortcut = app.view?.keys?.[event.key];
    if (!shortcut || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    shortcut();
  });
}

async function start() {
  const setup = await askSetup();
  const referee = await Referee.start();
  const app = new App(setup, referee, await openingGame(setup, referee));
  referee.onLost(() => {
    app.halt();
    banner(
      'The server has stopped. Your game is saved: start “ringside gui” again, and open the address that it prints.',
    );
  });
  app.views = {
    play: new PlayView(app),
    analyse: new AnalysisView(app),
    editor: new EditorView(app),
    games: new GamesView(app),
    rules: rulesView(app),
  };
  buildFrame(app);
  listenForShortcuts(app);
  addEventListener('pagehide', () => app.save());
  // A page that comes back from the browser's cache has lost its sockets.
  addEventListener('pageshow', (event) => event.persisted && location.reload());
  app.show(viewInAddress());
}

// Whatever a button sets going may fail, and the person who pressed it is told why.
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  if (event.reason?.name !== 'AbortError') toast(messageOf(event.reason), 'error');
});

start().catch((error) => banner(`The board cannot start: ${messageOf(error)}.`));

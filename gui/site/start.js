// Starts the page on the static site.

import { useTransport } from '../page/client/socket.js';
import { openWorkerSocket } from '../wasm/socket.js';
import { keepForOffline } from './offline.js';

// features.js has had its say.
if (!document.querySelector('.banner')) {
  useTransport(openWorkerSocket);
  // The first visit has megabytes to fetch.
  const notice = document.createElement('p');
  notice.className = 'toast note';
  notice.textContent = 'Loading Ringside…';
  document.body.append(notice);
  try {
    const [{ started }, { remindOfErasure }] = await Promise.all([
      import('../page/main.js'),
      import('./reminder.js'),
    ]);
    const app = await started;
    notice.remove();
    void keepForOffline();
    if (app) void remindOfErasure(app);
  } catch {
    notice.textContent = 'Part of Ringside could not be loaded. Reload the page to try again.';
  }
}

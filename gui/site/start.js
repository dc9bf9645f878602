// Starts the page on the static site.

import { useTransport } from '../page/client/socket.js';
import { openWorkerSocket } from '../wasm/socket.js';
import { keepForOffline } from './offline.js';

// features.js has had its say.
if (!document.querySelector('.banner')) {
  useTransport(openWorkerSocket);
  // The first visit has megabytes to fetch. The page is up, or has failed, when it adds to the body.
  const notice = document.createElement('p');
  notice.className = 'toast note';
  notice.textContent = 'Loading Ringside…';
  document.body.append(notice);
  const observer = new MutationObserver(() => {
    observer.disconnect();
    notice.remove();
    void keepForOffline();
  });
  observer.observe(document.body, { childList: true });
  import('../page/main.js').catch(() => {
    notice.textContent = 'Part of Ringside could not be loaded. Reload the page to try again.';
  });
}

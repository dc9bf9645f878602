// The page's side of service-worker.js.

import { toast } from '../page/parts/notices.js';
import { scriptAddress } from '../wasm/socket.js';

const RETRY_MS = 1000;

/** @param {string} text Waits until no other message is on show. */
function mention(text) {
  if (document.querySelector('.toast')) setTimeout(mention, RETRY_MS, text);
  else toast(text);
}

export async function keepForOffline() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) {
    const cause = isSecureContext ? 'this browser has no service workers' : 'that needs an https address';
    return mention(`Ringside will not work offline here: ${cause}.`);
  }
  // A worker takes control only when it has stored all of its version.
  const news = serviceWorker.controller
    ? 'A new version of Ringside is ready. You will have it when you reload.'
    : 'Ringside is ready for use offline.';
  serviceWorker.addEventListener('controllerchange', () => mention(news), { once: true });
  try {
    const address = scriptAddress(new URL('../../service-worker.js', import.meta.url));
    const registration = await serviceWorker.register(address);
    await registration.update();
  } catch {
    // It is offline, or may store nothing. Either way the page goes on.
  }
}

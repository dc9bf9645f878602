// The page's side of service-worker.js.

import { toast } from '../page/parts/notices.js';
import { scriptAddress } from '../wasm/trust.js';

/** @param {string} text Gives way to any other message. */
function mention(text) {
  if (!document.querySelector('.toast')) toast(text);
}

export async function keepForOffline() {
  const { serviceWorker, storage } = navigator;
  if (!serviceWorker) {
    const cause = isSecureContext ? 'this browser has no service workers' : 'that needs an https address';
    return mention(`Ringside will not work offline here: ${cause}.`);
  }
  if (serviceWorker.controller) {
    serviceWorker.addEventListener('controllerchange', () =>
      mention('A new version of Ringside is ready. You will have it when you reload.'),
    );
  }
  // Browsers clear a site's storage when space is short, unless asked. Some then ask the person, so only an
  // installed app does.
  if (matchMedia('(display-mode: standalone)').matches) void storage?.persist?.();
  try {
    const address = scriptAddress(new URL('../../service-worker.js', import.meta.url));
    const registration = await serviceWorker.register(address);
    await registration.update();
  } catch {
    // It is offline, or may store nothing. Either way the page goes on.
  }
}

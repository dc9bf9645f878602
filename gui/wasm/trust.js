// The page's content policy lets no string become code. The site's own workers are the exception.

const policy = /** @type {any} */ (globalThis).trustedTypes?.createPolicy('workers', {
  createScriptURL: (/** @type {string} */ address) => address,
});

/**
 * @param {URL} address One of the site's own files.
 * @returns {string}
 */
export const scriptAddress = (address) => policy?.createScriptURL(address.href) ?? address.href;

// Tells a browser that cannot run the site what it lacks. This is a plain script in old syntax, so that such a
// browser can run it.

(function () {
  /**
   * Whether a module is valid whose one function has these instructions.
   * @param {number[]} code
   */
  function accepts(code) {
    const header = [0, 97, 115, 109, 1, 0, 0, 0];
    const declarations = [1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
    const body = [10, code.length + 4, 1, code.length + 2, 0].concat(code, 11);
    return WebAssembly.validate(new Uint8Array(header.concat(declarations, body)));
  }

  function missingFeatures() {
    const hasWasm = typeof WebAssembly === 'object';
    /** @type {Record<string, unknown>} */
    const features = {
      WebAssembly: hasWasm,
      // i32.const 0, i8x16.splat, drop
      'WebAssembly SIMD': !hasWasm || accepts([65, 0, 253, 15, 26]),
      // try, catch_all, end
      'WebAssembly exceptions': !hasWasm || accepts([6, 64, 25, 11]),
      'JavaScript modules': 'noModule' in document.createElement('script'),
      'Web Workers': typeof Worker === 'function',
      'the dialog element': typeof HTMLDialogElement === 'function',
      'CSS light-dark()': window.CSS && CSS.supports('color', 'light-dark(red, red)'),
      'CSS :has()': window.CSS && CSS.supports('selector(:has(a))'),
    };
    return Object.keys(features).filter(function (name) {
      return !features[name];
    });
  }

  function obstacle() {
    if (location.protocol === 'file:')
      return 'Ringside cannot run from a file. Put this folder on any web server, and open it from there.';
    const missing = missingFeatures();
    if (missing.length === 0) return '';
    return (
      'Ringside cannot run in this browser, which lacks: ' +
      missing.join(', ') +
      '. Update the browser, or turn off a mode that restricts it.'
    );
  }

  const text = obstacle();
  if (text === '') return;
  const banner = document.createElement('div');
  banner.className = 'banner';
  banner.setAttribute('role', 'alert');
  banner.textContent = text;
  document.body.appendChild(banner);
})();

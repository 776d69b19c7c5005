// Loads the app, which is some megabytes, and shows how far it is.

/** The site's build fills this in. */
const PROGRAM = { name: '', size: 0 };
const RETRY_MS = 2000;

/**
 * @param {HTMLElement} place
 * @returns {Promise<WebAssembly.Module>}
 */
async function download(place) {
  const meter = Object.assign(document.createElement('progress'), { max: PROGRAM.size, value: 0, ariaLabel: 'Loaded' });
  place.replaceChildren(`Loading the studio, ${Math.round(PROGRAM.size / 1e6)} MB. After this first time it works offline. `, meter);
  const response = await fetch(PROGRAM.name);
  if (!response.ok || !response.body) throw new TypeError(response.statusText);
  const counter = new TransformStream({
    transform(chunk, stream) {
      meter.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** @returns {Promise<WebAssembly.Module>} */
export async function load() {
  const place = /** @type {HTMLElement} */ (document.getElementById('loading'));
  for (;;) {
    try {
      const program = await download(place);
      // Only now, so that it finds the program in the browser's cache. It needs HTTPS or localhost.
      navigator.serviceWorker?.register('offline.js').catch(() => {});
      return program;
    } catch (cause) {
      if (cause instanceof WebAssembly.CompileError || cause instanceof ReferenceError) {
        place.textContent = 'This browser is too old for the studio. Use a Chrome, Edge, Firefox or Safari of 2023 or later.';
        return new Promise(() => {});
      }
      place.textContent = 'The studio could not be loaded. Check the connection; it goes on trying.';
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

// The service worker. It keeps every file of one version of the site, so that the site works offline.
// A newer version takes over when no tab of the older is open, so a page never has parts of two.

/** The site's build fills this in. */
const SITE = { version: '', files: [''] };

/** @type {any} The page's types and those of a service worker cannot be checked together. */
const scope = globalThis;
/** Other copies of the site may share this origin. */
const PREFIX = `sudoku-press ${scope.registration.scope} `;

async function install() {
  // The program has its version in its name, so the copy that the page has just loaded will do.
  const requests = SITE.files.map((name) => new Request(name, { cache: name.endsWith('.bin') ? 'force-cache' : 'reload' }));
  await (await caches.open(PREFIX + SITE.version)).addAll(requests);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + SITE.version);
  await Promise.all(older.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  return (await caches.match(address, { cacheName: PREFIX + SITE.version, ignoreVary: true })) ?? fetch(request);
}

scope.addEventListener('install', (/** @type {any} */ event) => event.waitUntil(install()));
scope.addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(activate()));
scope.addEventListener('fetch', (/** @type {any} */ event) => event.respondWith(answer(event.request)));

// Carries requests to the studio's server. While that is away, they wait for it.

/** @import { Reply, Watcher } from './types.js' */

const POLL_MS = 300;
const RETRY_MS = 700;

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {string} route
 * @param {object | Blob | null} body Null for a route that has all that it needs in its path.
 * @param {Watcher} watcher
 * @returns {Promise<Reply>}
 */
export async function carry(route, body, { job, signal, report, wait }) {
  const isFile = body instanceof Blob;
  const request = {
    method: body ? 'POST' : 'GET',
    headers: { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json', Job: job },
    body: isFile || !body ? body : JSON.stringify(body),
    signal,
  };
  const ended = new AbortController();
  if (report) follow(job, report, ended.signal);
  try {
    // A request that fails again and again while the server is there is not sent for ever.
    for (let tries = 3; ; tries -= 1) {
      try {
        const response = await fetch(`api/${route}`, request);
        return { isRefusal: !response.ok, content: await response.blob() };
      } catch (cause) {
        if (signal.aborted || tries === 0) throw cause;
      }
      while (!signal.aborted && (await stageOf(job)) === undefined) {
        wait('The studio has been closed. Start it again, and this page goes on by itself. Your work is kept.');
        await pause(RETRY_MS);
      }
      wait('');
    }
  } finally {
    ended.abort();
  }
}

/**
 * @param {string} job
 * @returns {Promise<import('./types.js').Stage | null | undefined>} Undefined if the server is away.
 */
function stageOf(job) {
  return fetch(`api/progress/${job}`)
    .then((response) => response.json())
    .catch(() => undefined);
}

/**
 * @param {string} job
 * @param {NonNullable<Watcher['report']>} report
 * @param {AbortSignal} ended
 */
async function follow(job, report, ended) {
  for (await pause(POLL_MS); !ended.aborted; await pause(POLL_MS)) {
    const stage = await stageOf(job);
    if (stage && !ended.aborted) report(stage);
  }
}

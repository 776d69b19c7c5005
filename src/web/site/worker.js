// Runs the app, one request at a time. `host` is what `src/web/mod.rs` asks of it.

import start, { answer, explain_panic } from './app.js';

const REPORT_MS = 100;

let lastReport = 0;
/** @type {import('./types.js').Reply | undefined} */
let reply;

const host = {
  today() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },
  seed: () => crypto.getRandomValues(new Uint32Array(1))[0],
  milliseconds: () => performance.now(),
  /** @type {(task: string, done: number, total?: number) => void} */
  report(task, done, total) {
    if (performance.now() - lastReport < REPORT_MS) return;
    lastReport = performance.now();
    postMessage({ stage: { task, done, total: total ?? null } });
  },
  /** @type {(isRefusal: boolean, type: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  reply(isRefusal, type, bytes) {
    reply = { isRefusal, content: new Blob([bytes], { type }) };
  },
};
Object.assign(globalThis, { host });

/** @param {MessageEvent<{ module: WebAssembly.Module, route: string, body: Blob }>} event */
onmessage = async ({ data: { module, route, body } }) => {
  reply = undefined;
  // A quick job says nothing of its progress.
  lastReport = performance.now() + 2 * REPORT_MS;
  let hasCrashed = true;
  try {
    await start({ module_or_path: module });
    answer(route, new Uint8Array(await body.arrayBuffer()));
    hasCrashed = false;
  } catch {
    explain_panic();
  } finally {
    postMessage({ reply, hasCrashed });
  }
};

// Carries requests to the app in workers. In the site, this takes the place of the page's own transport.

import { load } from './program.js';

/** @import { Reply, Stage, Watcher } from './types.js' */
/** @typedef {{ route: string, body: Blob, watcher: Watcher, end: (reply: Reply | null) => void, tries: number }} Job */

/** A job that nobody waits for may finish in this time, since ending its worker costs what that has kept. */
const GRACE_MS = 400;
/** A worker never gives memory back, so one with nothing to keep is ended when it has been idle for this long. */
const IDLE_MS = 60_000;

const program = load();

/** One worker, and the jobs that wait for it. All that it keeps can be made again, so it can be replaced. */
class Bench {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Job[]} The first is running. */
  #jobs = [];
  #timer = 0;
  #keeps;

  /** @param {boolean} keeps Whether later requests use what earlier ones have made. */
  constructor(keeps) {
    this.#keeps = keeps;
  }

  /** @param {Job} job */
  add(job) {
    job.watcher.signal.addEventListener('abort', () => {
      job.end(null);
      if (this.#jobs[0] === job) this.#timer = setTimeout(() => this.#next(true), GRACE_MS);
    });
    if (this.#jobs.push(job) === 1) this.#run();
  }

  /** @param {boolean} isSpent Whether the worker must go. */
  #next(isSpent) {
    if (isSpent) this.#dismiss();
    this.#jobs = this.#jobs.slice(1).filter((job) => !job.watcher.signal.aborted);
    this.#run();
  }

  #dismiss() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  async #run() {
    clearTimeout(this.#timer);
    const [job] = this.#jobs;
    if (!job) {
      if (!this.#keeps) this.#timer = setTimeout(() => this.#dismiss(), IDLE_MS);
      return;
    }
    const module = await program;
    if (job !== this.#jobs[0]) return;
    const worker = (this.#worker ??= new Worker('worker.js', { type: 'module' }));
    /** @param {MessageEvent<{ stage?: Stage, reply?: Reply, hasCrashed?: boolean }>} event */
    worker.onmessage = ({ data: { stage, reply, hasCrashed = false } }) => {
      if (worker !== this.#worker || job !== this.#jobs[0]) return;
      if (stage) return job.watcher.report?.(stage);
      if (!reply) return this.#crashed(job);
      job.end(reply);
      this.#next(hasCrashed);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker !== this.#worker) return;
      if (job === this.#jobs[0]) this.#crashed(job);
      else this.#dismiss();
    };
    worker.postMessage({ module, route: job.route, body: job.body });
  }

  /**
   * The job gets one more try, in a worker with all its memory free.
   * @param {Job} job
   */
  #crashed(job) {
    this.#dismiss();
    job.tries += 1;
    if (job.tries < 2 && !job.watcher.signal.aborted) return void this.#run();
    job.end(null);
    this.#next(false);
  }
}

/** So that a long job holds up no keystroke, and cancelling one loses no other's pages. */
const BENCHES = /** @type {const} */ ([
  [/^(choices|puzzle\/verdict|book\/start)/, new Bench(true)],
  [/^(puzzle|book\/(sample|import))/, new Bench(false)],
  [/^audit/, new Bench(true)],
  [/^/, new Bench(true)],
]);

/**
 * @param {string} route
 * @param {object | Blob | null} body
 * @param {Watcher} watcher
 * @returns {Promise<Reply>}
 */
export function carry(route, body, watcher) {
  // A file goes to where the request that needs it goes.
  const bench = BENCHES.find(([routes]) => routes.test(watcher.purpose))?.[1];
  return new Promise((resolve, reject) => {
    const end = (/** @type {Reply | null} */ reply) => (reply ? resolve(reply) : reject(new Error('the worker has ended')));
    if (watcher.signal.aborted) return end(null);
    bench?.add({ route, body: body instanceof Blob ? body : new Blob([JSON.stringify(body)]), watcher, end, tries: 0 });
  });
}

// Requests to the studio's server, their progress, and their cancelling.

import { find, notice, onPress, sentence } from './dom.js';

/** @import { Problem } from './types.js' */

const POLL_MS = 300;

/** The server's reason for not doing what was asked. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/**
 * The lanes whose progress is on show.
 * @type {Set<Lane>}
 */
const slow = new Set();

/** One request at a time: a new one cancels the last, in the server too. */
export class Lane {
  #controller = new AbortController();
  #doing;

  /** @param {string} doing What to say while a request takes its time; nothing if empty. */
  constructor(doing = '') {
    this.#doing = doing;
  }

  cancel() {
    this.#controller.abort();
  }

  /**
   * @param {string} route
   * @param {object | Blob} body
   * @returns {Promise<any>}
   */
  async json(route, body) {
    return (await this.#send(route, body)).json();
  }

  /**
   * @param {string} route
   * @param {object} body
   * @returns {Promise<Blob>}
   */
  async file(route, body) {
    return (await this.#send(route, body)).blob();
  }

  /**
   * @param {string} route
   * @param {object | Blob} body
   * @returns {Promise<Response>}
   */
  async #send(route, body) {
    this.cancel();
    this.#controller = new AbortController();
    const job = crypto.randomUUID();
    const isFile = body instanceof Blob;
    const stopWatching = this.#doing ? this.#watch(job) : () => {};
    try {
      const response = await fetch(`/api/${route}`, {
        method: 'POST',
        headers: { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json', Job: job },
        body: isFile ? body : JSON.stringify(body),
        signal: this.#controller.signal,
      });
      if (!response.ok) throw new Refusal(await response.json());
      return response;
    } catch (cause) {
      if (!(cause instanceof TypeError)) throw cause;
      const hints = ['start `sudoku-press studio` again and reload; your work is kept'];
      throw new Refusal({ message: 'the studio does not answer', hints });
    } finally {
      stopWatching();
    }
  }

  /**
   * @param {string} job
   * @returns {() => void} Ends the watch.
   */
  #watch(job) {
    const panel = find('job', HTMLElement);
    const meter = find('job-meter', HTMLProgressElement);
    let isOver = false;
    const timer = setInterval(async () => {
      const response = await fetch(`/api/progress/${job}`).catch(() => null);
      /** @type {{ task: string, done: number, total: number | null } | null} */
      const progress = response?.ok ? await response.json() : null;
      if (isOver) return;
      const count = progress?.done ? `: ${progress.done.toLocaleString('en')}` : '';
      const of = progress?.done && progress.total ? ` of ${progress.total.toLocaleString('en')}` : '';
      find('job-task', HTMLElement).textContent = sentence(progress?.task || this.#doing) + count + of;
      if (progress?.total) meter.value = progress.done / progress.total;
      else meter.removeAttribute('value');
      slow.add(this);
      panel.hidden = false;
    }, POLL_MS);
    return () => {
      isOver = true;
      clearInterval(timer);
      slow.delete(this);
      panel.hidden = slow.size === 0;
    };
  }
}

/** Lets the Cancel button and the Escape key stop whatever is on show. */
export function allowCancelling() {
  const cancel = () => slow.forEach((lane) => lane.cancel());
  onPress('job-cancel', cancel);
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') cancel();
  });
}

/**
 * Runs requests. A refusal is shown; a cancelled request ends in silence.
 * @param {HTMLElement | ((problem: Problem) => void)} show The place for a refusal, or its handler.
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function attempt(show, work) {
  if (show instanceof HTMLElement) show.replaceChildren();
  try {
    await work();
  } catch (cause) {
    if (cause instanceof DOMException && cause.name === 'AbortError') return;
    if (!(cause instanceof Refusal)) throw cause;
    if (show instanceof HTMLElement) show.replaceChildren(notice(cause.problem));
    else show(cause.problem);
  }
}

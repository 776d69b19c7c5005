// Requests to the app, their progress, and their cancelling.

import { find, freshId, notice, onPress, sentence } from './dom.js';
import { fileById } from './library/database.js';
import { carry } from './transport.js';

/** @import { Problem, Stage } from './types.js' */

/** A request that takes longer says that it is at work. */
const PATIENCE_MS = 300;
export const FILE_LIMIT_MIB = 60;

/** The reason for not doing what was asked. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** A request that a newer one has replaced. */
export class Overtaken extends Error {}

/**
 * The lanes that are slow, each with how far it is.
 * @type {Map<Lane, Stage>}
 */
const slow = new Map();

function showSlow() {
  const stage = [...slow.values()].at(-1);
  find('job', HTMLElement).hidden = !stage;
  if (!stage) return;
  const { task, done, total } = stage;
  const count = done ? `: ${done.toLocaleString('en')}${total ? ` of ${total.toLocaleString('en')}` : ''}` : '…';
  find('job-task', HTMLElement).textContent = sentence(task) + count;
  const meter = find('job-meter', HTMLProgressElement);
  if (total) meter.value = done / total;
  else meter.removeAttribute('value');
}

/** @param {string} words Why requests are waiting; empty once they no longer are. */
function wait(words) {
  const banner = find('away', HTMLElement);
  if (banner.textContent !== words) banner.textContent = words;
}

/** One request at a time: a new one cancels the last, in the app too. */
export class Lane {
  #controller = new AbortController();
  #doing;

  /** @param {string} doing What to say while a request takes its time; nothing if empty. */
  constructor(doing = '') {
    this.#doing = doing;
  }

  /** Ends its request in silence. */
  cancel() {
    this.#controller.abort(new Overtaken());
  }

  /** Ends its request at the user's wish. */
  stop() {
    this.#controller.abort(new Refusal({ code: 'cancelled', message: `you cancelled ${this.#doing}`, hints: [] }));
  }

  /**
   * @param {string} route
   * @param {object | Blob | null} body
   * @returns {Promise<any>}
   */
  async json(route, body = null) {
    const file = this.file(route, body);
    const { signal } = this.#controller;
    const text = await (await file).text();
    signal.throwIfAborted();
    return JSON.parse(text);
  }

  /**
   * @param {string} route
   * @param {object | Blob | null} body
   * @returns {Promise<Blob>}
   */
  async file(route, body = null) {
    this.cancel();
    const controller = (this.#controller = new AbortController());
    /** @param {Stage} stage */
    const report = (stage) => {
      if (controller.signal.aborted) return;
      slow.set(this, { ...stage, task: stage.task || this.#doing });
      showSlow();
    };
    const timer = this.#doing ? setTimeout(report, PATIENCE_MS, { task: '', done: 0, total: null }) : 0;
    try {
      return await send(route, body, controller.signal, this.#doing ? report : null);
    } finally {
      clearTimeout(timer);
      if (controller === this.#controller) slow.delete(this);
      showSlow();
    }
  }
}

/**
 * Sends a request, after any files of it that the app does not have yet.
 * @param {string} route
 * @param {object | Blob | null} body
 * @param {AbortSignal} signal
 * @param {((stage: Stage) => void) | null} report
 * @param {string[]} sent The files that have just been sent.
 * @param {string} purpose
 * @returns {Promise<Blob>}
 */
async function send(route, body, signal, report, sent = [], purpose = route) {
  if (body instanceof Blob) refuseIfLarge([body]);
  const reply = await carry(route, body, { job: freshId(), purpose, signal, report, wait }).catch(() => null);
  signal.throwIfAborted();
  if (!reply) throw new Refusal({ message: 'the studio broke off this work', hints: ['your book is kept; if it is very large, make it in volumes'] });
  if (!reply.isRefusal) return reply.content;
  /** @type {Problem} */
  const problem = JSON.parse(await reply.content.text());
  const missing = problem.values?.assets?.split(',') ?? [];
  if (missing.every((id) => sent.includes(id))) throw new Refusal(problem);
  for (const id of missing) await send(`asset/${id}`, await fileById(id), signal, null, [], route);
  return send(route, body, signal, report, [...sent, ...missing]);
}

/** @param {{ size: number }[]} files */
export function refuseIfLarge(files) {
  if (files.reduce((sum, { size }) => sum + size, 0) <= FILE_LIMIT_MIB * 2 ** 20) return;
  const what = files.length > 1 ? 'these files together are' : 'this file is';
  throw new Refusal({ message: `${what} larger than the ${FILE_LIMIT_MIB} MB that the studio takes`, hints: [] });
}

/** Lets the Cancel button and the Escape key stop whatever is on show. */
export function allowCancelling() {
  const stop = () => slow.forEach((_, lane) => lane.stop());
  onPress('job-cancel', stop);
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) stop();
  });
}

/**
 * Runs requests. A refusal is shown; a request that a newer one replaced ends in silence.
 * @param {HTMLElement | ((problem: Problem) => void)} show The place for a refusal, or its handler.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
export async function attempt(show, work) {
  if (show instanceof HTMLElement) show.replaceChildren();
  try {
    await work();
  } catch (cause) {
    if (cause instanceof Overtaken) return;
    if (!(cause instanceof Refusal)) throw cause;
    if (show instanceof HTMLElement) show.replaceChildren(notice(cause.problem));
    else show(cause.problem);
  }
}

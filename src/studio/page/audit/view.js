// The audit view: the findings of each PDF, each on a picture of its page.

import { attempt, Lane } from '../api.js';
import { chooseFiles, counted, element, find, notice, offer, onPress, sentence } from '../dom.js';
import { keep, recall } from '../library/database.js';

/** @import { AuditedPage, AuditReport, Choices, View } from '../types.js' */

/** @implements {View} */
export class AuditView {
  #work = new Lane('reading the PDF');
  #printer = find('audit-printer', HTMLSelectElement);
  #binding = find('audit-binding', HTMLSelectElement);
  #reports = find('audit-reports', HTMLElement);
  /** @type {File[]} */
  #pdfs = [];
  #isRead = false;

  /**
   * @param {Choices} choices
   * @returns {Promise<AuditView>}
   */
  static async start(choices) {
    const view = new AuditView(choices);
    /** @type {{ pdfs?: File[], pdf?: File, printer: string, binding?: string }} The first release kept one. */
    const kept = await recall('audit', { printer: '' });
    view.#printer.value = kept.printer;
    view.#binding.value = kept.binding ?? '';
    view.#pdfs = kept.pdfs ?? (kept.pdf ? [kept.pdf] : []);
    return view;
  }

  /** @param {Choices} choices */
  constructor(choices) {
    offer(this.#printer, choices.printers);
    offer(this.#binding, choices.bindings);
    [this.#printer, this.#binding].forEach((it) => it.addEventListener('change', () => this.open(this.#pdfs)));
    onPress('open-pdf', () => chooseFiles((files) => this.open(files), { accept: '.pdf,application/pdf', multiple: true }));
  }

  appear() {
    if (!this.#isRead && this.#pdfs.length > 0) this.open(this.#pdfs);
  }

  /** @param {File[]} files */
  async open(files) {
    const [pdfs, printer, binding] = [[...files], this.#printer.value, this.#binding.value];
    this.#pdfs = pdfs;
    this.#isRead = true;
    keep('audit', { pdfs, printer, binding });
    const places = pdfs.map(({ name }) => element('section', { class: 'stack', 'aria-label': name }, element('p', { class: 'aside' }, `${name} waits its turn.`)));
    this.#reports.replaceChildren(...places);
    let isStopped = false;
    for (const [at, pdf] of pdfs.entries()) {
      if (this.#pdfs !== pdfs) return;
      const read = (/** @type {Lane} */ lane) => lane.json(`audit?${new URLSearchParams({ name: pdf.name, printer, binding })}`, pdf);
      await attempt(
        (problem) => {
          isStopped ||= problem.code === 'cancelled';
          places[at].replaceChildren(notice({ ...problem, place: problem.place ?? pdf.name }));
        },
        async () => {
          if (isStopped) places[at].replaceChildren(notice({ place: pdf.name, message: 'not read', hints: [] }, 'note'));
          else places[at].replaceChildren(...reportOn(pdf.name, await read(this.#work), () => read(new Lane())));
        },
      );
    }
  }
}

/**
 * @param {string} name
 * @param {AuditReport} report
 * @param {() => Promise<AuditReport>} again The app keeps only the last few PDFs.
 * @returns {HTMLElement[]}
 */
function reportOn(name, report, again) {
  let latest = Promise.resolve(report);
  const picture = async (/** @type {number} */ at) => {
    const known = latest;
    const fetched = async () => new Lane().file((await latest).pages[at].image.replace('/api/', ''));
    return fetched().catch(() => {
      if (latest === known) latest = again();
      return fetched();
    });
  };
  const count = report.pages.reduce((sum, page) => sum + page.findings.length, 0);
  const summary = element(
    'div',
    { class: 'verdict', role: 'status', 'data-kind': count === 0 ? 'clean' : 'none' },
    element('strong', {}, `${name}: ${count === 0 ? 'no findings' : counted(count, 'finding')}`),
    ...report.summary.slice(0, -1).map((line) => element('p', {}, sentence(line.trim().replace(/ {2,}/, ': ')))),
  );
  return [summary, ...report.pages.map((page, at) => pageWithFindings(page, () => picture(at)))];
}

/**
 * One frame for the findings whose numbers would stand on each other.
 * @param {AuditedPage['findings']} findings
 * @returns {HTMLElement[]}
 */
function frames(findings) {
  const NEAR = 0.07;
  /** @type {{ edges: number[], numbers: number[] }[]} Left, top, right and bottom. */
  const spots = [];
  findings.forEach(({ area }, at) => {
    if (!area) return;
    const edges = [area[0], area[1], area[0] + area[2], area[1] + area[3]];
    const near = spots.find((it) => Math.abs(it.edges[0] - edges[0]) < 2 * NEAR && Math.abs(it.edges[1] - edges[1]) < NEAR);
    if (!near) spots.push({ edges, numbers: [at + 1] });
    else Object.assign(near, { numbers: [...near.numbers, at + 1], edges: edges.map((it, side) => (side < 2 ? Math.min : Math.max)(it, near.edges[side])) });
  });
  return spots.map(({ edges: [left, top, right, bottom], numbers }) => {
    const frame = element('span', { class: 'spot', 'aria-hidden': 'true' }, element('b', {}, numbers.join(', ')));
    Object.assign(frame.style, { left: `${left * 100}%`, top: `${top * 100}%`, width: `${(right - left) * 100}%`, height: `${(bottom - top) * 100}%` });
    return frame;
  });
}

/**
 * @param {AuditedPage} page
 * @param {() => Promise<Blob>} picture
 * @returns {HTMLElement}
 */
function pageWithFindings({ number, findings }, picture) {
  const leaf = element('div', { class: 'sheet' });
  const sight = new IntersectionObserver(
    (entries) => {
      if (!entries.some((it) => it.isIntersecting)) return;
      sight.disconnect();
      attempt(leaf, async () => {
        const image = element('img', { src: URL.createObjectURL(await picture()), alt: `Page ${number}, with a numbered frame around each finding` });
        leaf.replaceChildren(image, ...frames(findings));
      });
    },
    { rootMargin: '600px' },
  );
  sight.observe(leaf);
  const list = element('ol', {}, ...findings.map(({ message }) => element('li', {}, sentence(message))));
  return element('article', { class: 'audited' }, leaf, element('div', {}, element('h3', {}, `Page ${number}`), list));
}

// The audit view: a PDF's findings, each on a picture of its page.

import { attempt, Lane } from './api.js';
import { counted, element, find, offer, onFiles, sentence } from './dom.js';
import { keep, recall } from './store.js';

/** @import { AuditedPage, AuditReport, Choices, View } from './types.js' */

/** @implements {View} */
export class AuditView {
  #work = new Lane('reading the PDF');
  #printer = find('audit-printer', HTMLSelectElement);
  /** @type {File | null} */
  #pdf = null;

  /**
   * @param {Choices} choices
   * @returns {Promise<AuditView>}
   */
  static async start(choices) {
    const view = new AuditView(choices);
    const kept = await recall('audit', { pdf: /** @type {File | null} */ (null), printer: '' });
    view.#printer.value = kept.printer;
    if (kept.pdf) view.open([kept.pdf]);
    return view;
  }

  /** @param {Choices} choices */
  constructor(choices) {
    offer(this.#printer, choices.printers);
    this.#printer.addEventListener('change', () => this.#pdf && this.open([this.#pdf]));
    onFiles('open-pdf', (files) => this.open(files));
  }

  /** @param {File[]} files */
  open([pdf]) {
    const [summary, pages] = [find('audit-summary', HTMLElement), find('audit-pages', HTMLElement)];
    const printer = this.#printer.value;
    this.#pdf = pdf;
    pages.replaceChildren();
    return attempt(summary, async () => {
      /** @type {AuditReport} */
      const report = await this.#work.json(`audit?${new URLSearchParams({ name: pdf.name, printer })}`, pdf);
      keep('audit', { pdf, printer });
      const count = report.pages.reduce((sum, page) => sum + page.findings.length, 0);
      const headline = `${pdf.name}: ${count === 0 ? 'no findings' : counted(count, 'finding')}`;
      summary.replaceChildren(
        element(
          'div',
          { class: 'verdict', 'data-kind': count === 0 ? 'clean' : 'none' },
          element('strong', {}, headline),
          ...report.summary.map((line) => element('p', {}, sentence(line.trim()))),
        ),
      );
      pages.replaceChildren(...report.pages.map(pageWithFindings));
    });
  }
}

/**
 * @param {AuditedPage} page
 * @returns {HTMLElement}
 */
function pageWithFindings({ number, image, findings }) {
  const frames = findings.flatMap(({ area }, at) => {
    if (!area) return [];
    const frame = element('span', { class: 'spot', 'aria-hidden': 'true', 'data-number': String(at + 1) });
    const [left, top, width, height] = area.map((share) => `${share * 100}%`);
    Object.assign(frame.style, { left, top, width, height });
    return [frame];
  });
  const alt = `Page ${number}, with a numbered frame around each finding`;
  return element(
    'article',
    { class: 'audited' },
    element('div', { class: 'leaf' }, element('img', { src: image, alt, loading: 'lazy' }), ...frames),
    element(
      'div',
      {},
      element('h3', {}, `Page ${number}`),
      element('ol', {}, ...findings.map(({ message }) => element('li', {}, sentence(message)))),
    ),
  );
}

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import axe from 'axe-core';
import { drop, paste, press, sees, start } from './studio.js';

const PUZZLE = '...7.48....1...2..2...5....4.7.9.....1.....8.6....89..1......5..5....7.6....69..2';
const SLOW_FOR_BRUTE_FORCE = '..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9';
const MARKUP = '50% <img src=x onerror=alert(1)> & "co" #1';

let studio;
before(async () => (studio = await start()));
after(() => studio.stop());

function inView(view, name, body) {
  test(name, async () => {
    const page = await studio.open(view);
    await body(page);
    assert.deepEqual(page.faults, []);
    await page.context().close();
  });
}

const cell = (page, index) => page.getByRole('gridcell').nth(index);
const labels = (page) => page.getByRole('gridcell').evaluateAll((cells) => cells.map((it) => it.ariaLabel));
const givens = async (page) => (await labels(page)).map((label) => /: (\w)\b/.exec(label)?.[1] ?? '.').join('');
const verdict = (page, words) => sees(page, '#verdict', words);
const group = (page, name) => page.getByRole('group', { name, exact: true });
const json = (words) => JSON.parse(studio.run([...words, '--json']));
const lockedPuzzles = (path) => readFileSync(path, 'utf8').match(/[1-9.]{81}/g);

inView('puzzle', 'a puzzle is cleared, typed in, hinted at and solved, by keyboard', async (page) => {
  await verdict(page, 'Level: medium');
  await press(page, 'Clear all cells');
  await verdict(page, 'A blank grid');
  await cell(page, 0).focus();
  for (const [index, symbol] of [...PUZZLE].entries()) {
    if (symbol !== '.') await page.keyboard.press(symbol);
    await page.keyboard.press('ArrowRight');
    if (index % 9 === 8) await page.keyboard.press('ArrowDown');
  }
  writeFileSync(join(studio.folder, 'typed.txt'), PUZZLE);
  const { level, solution } = json(['grade', 'typed.txt']);
  await verdict(page, `Level: ${level}`);
  assert.equal(await givens(page), PUZZLE);

  await press(page, 'Hint');
  await sees(page, '#outcome', 'Step 1');
  const words = await page.locator('#outcome p').first().textContent();
  assert.ok(studio.run(['explain', 'typed.txt', '--next']).replace(/\s+/g, ' ').includes(words), words);
  assert.ok((await labels(page)).some((label) => label.includes('highlighted')));
  await press(page, 'Hint');
  await sees(page, '#outcome', 'Step 2');

  for (const [method, work] of [['search', 'no other'], ['logic', 'steps'], ['brute', 'values tested']]) {
    await page.getByLabel('Method').selectOption(method);
    await press(page, 'Calculate');
    await sees(page, '#outcome', new RegExp(`${work}.*Time`));
    assert.equal((await labels(page)).map((label) => label.at(-1)).join(''), solution);
  }
  await page.getByLabel('Method').selectOption('passes');
  await press(page, 'Calculate');
  await sees(page, '#outcome', /\d+ pass.*Time/);
});

inView('puzzle', 'clashes and cells in doubt are named, and undo and a reload keep the work', async (page) => {
  await paste(page, `From the club\r\n${PUZZLE.replace(/.{9}/g, '$&\r\n')}`);
  await verdict(page, '23 givens');
  await cell(page, 0).press('7');
  await verdict(page, 'givens clash');
  assert.match((await labels(page))[3], /7, clashes/);
  await page.keyboard.press('Control+z');
  await verdict(page, 'One solution');
  await cell(page, 3).press('Delete');
  await verdict(page, 'Several solutions');
  assert.ok((await labels(page)).filter((label) => label.includes('in doubt')).length >= 4);
  await page.reload();
  await verdict(page, 'Several solutions');
  assert.equal(await givens(page), PUZZLE.replace('7', '.'));
});

inView('puzzle', 'only a proven puzzle or a marked draft is downloaded', async (page) => {
  await drop(page, { 'typed.txt': PUZZLE });
  await verdict(page, '23 givens');
  await page.locator('#title').fill(MARKUP);
  assert.equal(json(['check', await studio.download(page, 'Download')]).givens, PUZZLE);
  for (const [target, start] of [['tex', /documentclass/], ['svg', /&lt;img/], ['png', /^.PNG/], ['sud', /^000704800/]]) {
    await page.locator('#target').selectOption(target);
    assert.match(readFileSync(await studio.download(page, 'Download'), 'latin1'), start);
  }
  await cell(page, 3).press('Delete');
  await page.locator('#target').selectOption('svg');
  await press(page, 'Download');
  await sees(page, '#download-problem', 'solutions');
  await page.getByLabel('Draft').press('Space');
  assert.match(readFileSync(await studio.download(page, 'Download'), 'utf8'), /DRAFT/);
});

inView('puzzle', 'regions are painted, and a puzzle is generated on them', async (page) => {
  await page.locator('#size').selectOption('6');
  await page.locator('#rule-kikagaku').press('Space');
  await page.getByLabel('Paint regions').press('Space');
  await cell(page, 3).press('a');
  await verdict(page, 'has 7 cells');
  await page.getByRole('button', { name: 'Region B, 5 of 6 cells' }).click();
  await cell(page, 8).click();
  await verdict(page, 'A blank grid');
  await page.getByLabel('Generate on these regions').press('Space');
  await page.locator('#level').selectOption('easy');
  await press(page, 'Generate');
  await verdict(page, 'Level: easy');
  assert.equal((await labels(page)).slice(0, 12).map((label) => /region (\w)/.exec(label)[1]).join(''), 'AAAABBAABBBB');
});

inView('puzzle', 'a long job shows its progress and is cancelled in the server', async (page) => {
  await paste(page, SLOW_FOR_BRUTE_FORCE);
  await verdict(page, '17 givens');
  await page.getByLabel('Method').selectOption('brute');
  const [request] = await Promise.all([page.waitForRequest('**/puzzle/solution'), press(page, 'Calculate')]);
  await sees(page, '#job', /Values tested: \d/);
  await page.keyboard.press('Escape');
  await page.locator('#job').waitFor({ state: 'hidden' });
  const stage = async () => (await page.request.get(new URL(`/api/progress/${request.headers().job}`, page.url()).href)).json();
  let tested = 0;
  for (let now = await stage(); now; now = await stage()) tested = now.done;
  assert.ok(tested < 600_000_000, 'the search ran to its end');
  assert.equal(await page.locator('#outcome').textContent(), '');
});

inView('book', 'a book is built, audits clean, and has the bytes of the command line', async (page) => {
  await sees(page, '#book-facts', /pages, spine.*48 puzzles/);
  await group(page, 'Book').getByLabel('Title', { exact: true }).fill(MARKUP);
  const first = lockedPuzzles(await studio.download(page, 'Lock'));
  const facts = await page.locator('#book-facts').textContent();
  await group(page, 'Chapter 1').getByLabel('Puzzles a page').selectOption('1');
  await page.locator('#book-facts').filter({ hasNotText: facts }).waitFor();
  await press(page, 'Next');
  await page.getByAltText('Page 3').waitFor();

  const [interior, cover] = [await studio.download(page, 'Interior'), await studio.download(page, 'Cover')];
  const [book, lock] = [await studio.download(page, 'Book file'), await studio.download(page, 'Lock')];
  assert.equal(first.length, 48);
  assert.deepEqual(lockedPuzzles(lock), first);
  const { puzzles, findings } = json(['audit', interior, '--printer', 'kdp']);
  assert.deepEqual(findings, []);
  assert.deepEqual(puzzles.map((puzzle) => puzzle.givens), first);
  studio.run(['book', book, '--locked', '-o', 'again']);
  assert.ok(readFileSync(interior).equals(readFileSync(join(studio.folder, 'again', 'interior.pdf'))));
  assert.ok(readFileSync(cover).equals(readFileSync(join(studio.folder, 'again', 'cover.pdf'))));

  await page.reload();
  await sees(page, '#book-facts', '48 puzzles');
  assert.deepEqual(lockedPuzzles(await studio.download(page, 'Lock')), first);

  const elsewhere = await studio.open('book');
  await drop(elsewhere, { 'book.toml': readFileSync(book), 'book.lock': readFileSync(lock) });
  await sees(elsewhere, '#open-outcome', 'last book');
  assert.equal(await group(elsewhere, 'Book').getByLabel('Title', { exact: true }).inputValue(), MARKUP);
  assert.deepEqual(lockedPuzzles(await studio.download(elsewhere, 'Lock')), first);
  await group(elsewhere, 'Chapter 2').getByLabel('Puzzles', { exact: true }).fill('20');
  await sees(elsewhere, '#book-notices', 'would drop');
  await press(elsewhere, 'Let the locked puzzles go');
  await sees(elsewhere, '#book-facts', '44 puzzles');
  await elsewhere.context().close();
});

inView('book', 'an error stands beside its field, and an edition has its own preview', async (page) => {
  const trim = group(page, 'Print').getByLabel('Trim');
  await trim.fill(MARKUP);
  await group(page, 'Print').locator('.notice').filter({ hasText: '<img src=x' }).waitFor();
  assert.equal(await trim.getAttribute('aria-invalid'), 'true');
  await trim.fill('6x9in');
  await sees(page, '#book-facts', '48 puzzles');
  await group(page, 'Print').locator('.notice').waitFor({ state: 'detached' });
  const facts = await page.locator('#book-facts').textContent();
  await press(page, 'Add an edition');
  await page.locator('#edition').selectOption('large');
  await page.locator('#book-facts').filter({ hasNotText: facts }).waitFor();
});

/** A PDF whose second page repeats the puzzle of its first. */
function faultyPdf() {
  writeFileSync(join(studio.folder, 'twice.txt'), `${PUZZLE}\n${PUZZLE}\n`);
  studio.run(['convert', 'twice.txt', '-o', 'twice.pdf']);
  return { 'twice.pdf': readFileSync(join(studio.folder, 'twice.pdf')) };
}

inView('audit', 'a finding is shown on its page, and an unreadable PDF is never clean', async (page) => {
  await drop(page, faultyPdf());
  await sees(page, '#audit-summary', '1 finding');
  await sees(page, '.audited', /Page 2.*page 1/);
  await page.locator('.audited img').evaluate((image) => image.decode());
  assert.equal(await page.locator('.spot').count(), 1);
  await drop(page, { 'broken.pdf': '%PDF-1.4 and no more' });
  await sees(page, '#audit-summary', 'Error');
});

for (const width of [1280, 400]) {
  test(`every view fits ${width} pixels, is labelled, and is reached by the Tab key`, async () => {
    for (const [view, loaded] of [['puzzle', '#picture svg'], ['book', '#spread img'], ['audit', '.spot']]) {
      const page = await studio.open(view, width);
      if (view === 'audit') await drop(page, faultyPdf());
      await page.locator(loaded).waitFor();
      await page.locator('summary').evaluateAll((all) => all.forEach((summary) => summary.click()));
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth), view);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${view}: ${id} at ${nodes[0].target}`), []);

      const controls = page.locator('a, button, input, select, textarea, summary, [tabindex="0"]').filter({ visible: true });
      await controls.evaluateAll((all) => all.forEach((it) => it.addEventListener('focus', () => (it.dataset.reached = ''))));
      for (let left = (await controls.count()) + 2; left > 0; left -= 1) await page.keyboard.press('Tab');
      assert.deepEqual(await controls.evaluateAll((all) => all.filter((it) => !('reached' in it.dataset)).map((it) => it.outerHTML)), []);
      await page.context().close();
    }
  });
}

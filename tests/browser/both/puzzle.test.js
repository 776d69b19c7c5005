import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { MARKUP, PUZZLE, SLOW_FOR_BRUTE_FORCE } from '../samples.js';
import { drop, paste, press, sees, suite } from '../studio.js';

const { studio, check } = suite();

const cell = (page, index) => page.getByRole('gridcell').nth(index);
const labels = (page) => page.getByRole('gridcell').evaluateAll((cells) => cells.map((it) => it.ariaLabel));
const givens = async (page) => (await labels(page)).map((label) => /: (\w)\b/.exec(label)?.[1] ?? '.').join('');
const verdict = (page, words) => sees(page, '#verdict', words);

check('a puzzle is cleared, typed in, hinted at and solved, by keyboard', async () => {
  const page = await studio.open('puzzle');
  await verdict(page, 'Level: medium');
  await press(page, 'Clear all cells');
  await verdict(page, 'A blank grid');
  await cell(page, 0).press('5');
  await page.keyboard.press('Delete');
  assert.equal(await givens(page), '.'.repeat(81), 'the cursor stays until it is asked to move on');
  await page.getByLabel('Move on after each digit').press('Space');
  await cell(page, 0).press('9');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(PUZZLE.replace('.', ' ').replace('.', '0'));
  studio.write('typed.txt', PUZZLE);
  const { level, solution } = studio.json(['grade', 'typed.txt']);
  await verdict(page, `Level: ${level}`);
  assert.equal(await givens(page), PUZZLE);

  await press(page, 'Hint');
  await sees(page, '#outcome', 'Step 1');
  const words = await page.locator('#outcome p').first().textContent();
  const brief = words.replace(/row (\d), column (\d)/g, 'r$1c$2');
  assert.ok(brief !== words && studio.run(['explain', 'typed.txt', '--next']).replace(/\s+/g, ' ').includes(brief), words);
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

check('clashes and cells in doubt are named, and undo and a reload keep the work', async () => {
  const page = await studio.open('puzzle');
  await paste(page, `From the club\r\n${PUZZLE.replace(/.{9}/g, '$&\r\n')}`);
  await verdict(page, '23 givens');
  await cell(page, 0).press('7');
  await verdict(page, 'givens clash');
  await verdict(page, 'row 1, column 1 and row 1, column 4');
  assert.match((await labels(page))[3], /7, clashes/);
  await page.keyboard.press('Control+z');
  await verdict(page, 'One solution');
  await cell(page, 3).press('Delete');
  await verdict(page, 'Several solutions');
  assert.ok((await labels(page)).filter((label) => label.includes('in doubt')).length >= 4);
  await page.reload();
  await verdict(page, 'Several solutions');
  assert.equal(await givens(page), PUZZLE.replace('7', '.'));
  const other = await studio.open('puzzle', { beside: page });
  await press(other, 'Clear all cells');
  await verdict(other, 'A blank grid');
  await page.reload();
  await press(page, 'Undo');
  await verdict(page, 'One solution');
  assert.equal(await givens(page), PUZZLE);
});

check('only a proven puzzle or a marked draft is downloaded', async () => {
  const page = await studio.open('puzzle');
  await drop(page, { 'typed.txt': PUZZLE });
  await verdict(page, '23 givens');
  await page.locator('#title').fill(MARKUP);
  assert.equal(studio.json(['check', await studio.download(page, 'Download')]).givens, PUZZLE);
  for (const [target, start] of [['tex', /documentclass/], ['svg', /&lt;img/], ['png', /^.PNG/], ['sud', /^000704800/]]) {
    await page.locator('#target').selectOption(target);
    assert.match(readFileSync(await studio.download(page, 'Download'), 'latin1'), start);
  }
  await cell(page, 3).press('Delete');
  await page.locator('#target').selectOption('svg');
  await press(page, 'Download');
  await sees(page, '#download-problem', 'solutions');
  assert.doesNotMatch(await page.locator('#download-problem').textContent(), /r\dc\d|\d{20}|--/);
  await page.getByLabel('Draft').press('Space');
  assert.match(readFileSync(await studio.download(page, 'Download'), 'utf8'), /DRAFT/);
});

check('regions are painted, and a puzzle is generated on them', async () => {
  const page = await studio.open('puzzle');
  await page.locator('#size').selectOption('6');
  await page.locator('#rule-kikagaku').press('Space');
  await page.getByLabel('Paint regions').press('Space');
  await cell(page, 3).press('a');
  await verdict(page, 'has 7 cells');
  await page.reload();
  await verdict(page, 'has 7 cells');
  assert.ok((await cell(page, 0).boundingBox()).height > 50, 'the half-painted grid has its size');
  await page.getByRole('button', { name: 'Region B, 5 of 6 cells' }).click();
  await cell(page, 8).click();
  await verdict(page, 'A blank grid');
  await page.locator('#level').selectOption('easy');
  await press(page, 'Generate');
  await verdict(page, 'Level: easy');
  assert.equal((await labels(page)).slice(0, 12).map((label) => /region (\w)/.exec(label)[1]).join(''), 'AAAABBAABBBB');
});

check('a long job shows its progress, and after Cancel the next one is answered', async () => {
  const page = await studio.open('puzzle');
  await paste(page, SLOW_FOR_BRUTE_FORCE);
  await verdict(page, '17 givens');
  await page.getByLabel('Method').selectOption('brute');
  await press(page, 'Calculate');
  await sees(page, '#job', /Values tested: \d/);
  await page.keyboard.press('Escape');
  await page.locator('#job').waitFor({ state: 'hidden' });
  await sees(page, '#outcome', 'You cancelled the search');
  await press(page, 'Hint');
  await sees(page, '#outcome', 'Step 1');
});

check('a mistyped given is ringed, and at 400 pixels the verdict is in sight with the grid', async () => {
  const page = await studio.open('puzzle', { width: 400, viewport: { width: 400, height: 700 } });
  await paste(page, PUZZLE);
  await verdict(page, '23 givens');
  await cell(page, 3).press('3');
  await verdict(page, 'ringed');
  assert.match((await labels(page))[3], /3, in doubt/);
  assert.ok(await cell(page, 3).evaluate((it) => it.matches('.doubt')));
  const [words, grid] = await Promise.all(['#verdict', '#board'].map((it) => page.locator(it).boundingBox()));
  assert.ok(words.y >= 0 && grid.y + grid.height <= 700, JSON.stringify([words, grid]));
});

check('a title goes with its puzzle', async () => {
  const page = await studio.open('puzzle');
  const title = () => page.locator('#title').inputValue();
  const titled = JSON.stringify({ title: 'Monday', givens: PUZZLE });
  for (const next of [() => drop(page, { 'b.txt': SLOW_FOR_BRUTE_FORCE }), () => press(page, 'Generate')]) {
    await drop(page, { 'a.json': titled });
    await verdict(page, '23 givens');
    assert.equal(await title(), 'Monday');
    await next();
    await page.waitForFunction(() => document.getElementById('title').value === '');
    assert.notEqual(await givens(page), PUZZLE);
    await press(page, 'Clear all cells');
    await verdict(page, 'A blank grid');
  }
});

check('cages are drawn by pointer and keyboard, refused with their cause, and kept over a reload', async () => {
  const page = await studio.open('puzzle');
  await page.locator('#size').selectOption('4');
  await page.getByRole('checkbox', { name: 'Killer' }).check();
  await page.getByLabel('Draw').selectOption('cage');
  await cell(page, 0).dragTo(cell(page, 1));
  await page.getByLabel('Sum').fill('9');
  await press(page, 'Add');
  await sees(page, '#clue-problem', 'row 1, column 1 has an impossible sum');
  await page.getByLabel('Sum').fill('3');
  await page.keyboard.press('Enter');
  for (const [sum, ...cells] of [[8, 2, 3, 7], [4, 4, 8], [6, 5, 6], [9, 9, 12, 13], [6, 10, 11], [4, 14, 15]]) {
    await page.locator('[aria-selected="true"]').first().waitFor({ state: 'detached' });
    for (const index of cells) await cell(page, index).press('Space');
    await page.keyboard.type(`${sum}\n`);
  }
  await verdict(page, 'One solution');
  await page.reload();
  await verdict(page, 'One solution');
  assert.match((await labels(page))[7], /the cage of 8 at row 1, column 3/);
  await press(page, 'Hint');
  await sees(page, '#outcome', 'Step 1');
  await page.getByRole('checkbox', { name: 'Killer' }).uncheck();
  await verdict(page, 'A blank grid');
});

check('marks are generated, taken away, and put back', async () => {
  const page = await studio.open('puzzle');
  await page.getByLabel('Kropki', { exact: true }).check();
  await press(page, 'Generate');
  await verdict(page, 'Level: medium');
  const dot = (await labels(page)).findIndex((label) => label.includes('black dot'));
  await page.getByLabel('Draw').selectOption('black');
  await cell(page, dot).press('Delete');
  await verdict(page, 'No solution');
  await press(page, 'Undo');
  await verdict(page, 'Level: medium');
  await page.getByLabel('Kropki pairs').check();
  assert.equal(await page.getByLabel('Kropki', { exact: true }).isChecked(), false);
});

check('a samurai is generated, walked across its gaps, and kept over a reload', async () => {
  const page = await studio.open('puzzle');
  await page.getByLabel('Samurai').check();
  assert.equal(await page.getByRole('checkbox', { name: 'Killer' }).isDisabled(), true);
  await press(page, 'Generate');
  await verdict(page, 'Level: medium');
  await page.reload();
  await verdict(page, 'Level: medium');
  assert.equal((await labels(page)).length, 369);
  await cell(page, 8).press('ArrowRight');
  assert.match(await page.locator(':focus').getAttribute('aria-label'), /^Row 1, column 13/);
  await press(page, 'Hint');
  await sees(page, '#outcome', ' grid');
  await page.getByLabel('Twin').check();
  await verdict(page, 'A blank grid');
  assert.equal((await labels(page)).length, 153);
});

// The form of a book, and what is said at its fields.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { BOOK, MARKUP, PUZZLE } from '../samples.js';
import { choose, field, group, press, sees, setting, settled, stored, suite, unfold } from '../studio.js';

const { studio, check } = suite();

/** Each key of the schema, with lists and editions at their first item. */
function keysOf(schema, path = []) {
  const { properties, additionalProperties, anyOf } = schema;
  if (path.at(-1) === 'words') return [path.join('.')];
  if (anyOf?.[0].items?.properties) return keysOf(anyOf[0].items, [...path, 0]);
  if (additionalProperties) return keysOf(additionalProperties, [...path, 'large']);
  return properties ? Object.entries(properties).flatMap(([key, it]) => keysOf(it, [...path, key])) : [path.join('.')];
}

check('every key of the schema has a control, and few of them are on show at first', async () => {
  const page = await studio.openBook(`${BOOK}\n[[chapter]]\nfiles = "a.txt"\n[[chapter]]\ndates = "2028-02-29"\n[[page]]\ntext = "x"\n[[edition.large.page]]\ntext = "y"`, { 'a.txt': PUZZLE });
  assert.ok((await page.locator('.field:not([data-key^="chapter"])').count()) <= 12);
  while ((await page.locator('#book-form details:not([open])').count()) > 0) await page.locator('#book-form details:not([open]) > summary').first().click();
  const shown = await page.locator('[data-key]:has(input, select, textarea, button)').evaluateAll((all) => all.map((it) => it.dataset.key.replace(/^chapter\.(2(?=\.files)|3)/, 'chapter.0')));
  const keys = keysOf(JSON.parse(studio.run(['schema'])));
  assert.ok(keys.length > 120);
  assert.deepEqual(keys.filter((key) => !shown.includes(key)), []);
  assert.doesNotMatch(await page.locator('#book-form').innerText(), /`|--[a-z]| = |\[|\b(true|false|per-page|TOML)\b/);
});

check('a dedication, words, a look from pictures and an edition reach the book', async () => {
  const page = await studio.openBook(BOOK);
  await group(page, 'Cover colour').getByLabel('Teal').check();
  await group(page, 'Puzzles a page').getByLabel('4').check();
  await page.waitForFunction(() => document.querySelectorAll('[data-key="cover.color"] img, [data-key="per-page"] img').length === 14);
  await unfold(page, 'Dedication and other pages');
  await press(page, 'Add a dedication');
  await setting(page, 'page.0.text').waitFor();
  await page.keyboard.insertText(MARKUP);
  await unfold(page, 'Language and words');
  await field(page, 'Find words to change').fill('answer p');
  await field(page, 'Answer p. {page}').fill('See {page}');
  await unfold(page, 'Editions');
  await press(page, 'Add large print');
  await unfold(page, 'What to enter at KDP');
  await sees(page, '#checklist', '8.5 × 11 in');
  assert.equal(basename(await studio.download(page, 'Download the cover')), 'train-large-print-cover.pdf');
  await setting(page, 'trim').selectOption('6x9in');
  await sees(page, '#checklist', /Ink and paper typeBlack & white interior with white paper.*6 × 9 in.*No bleed/);
  const text = (await studio.save(page)).read('book.toml');
  for (const part of ['color = "teal"', 'per-page = 4', `text = '${MARKUP}'`, 'answer-page = "See {page}"', '[edition."Large print"]', 'Large print edition']) assert.ok(text.includes(part), `${part}\n${text}`);
});

check('a theme, a style, a price, pictures of one’s own and a binding reach the book and its listing', async () => {
  const page = await studio.openBook('title = "Train"\nseed = 1\nprinter = "kdp"\nper-page = 1\n[[chapter]]\ncount = 16\nsize = 4\n');
  await group(page, 'Theme').getByLabel('Playful').check();
  await unfold(page, 'Typefaces, lines and labels');
  await setting(page, 'style.time-line').check();
  await unfold(page, 'ISBN, price');
  await setting(page, 'price').fill('9.99');
  await sees(page, '#book-facts', 'the royalty is $3.69');
  await unfold(page, 'Picture sudoku');
  await group(page, 'Symbols').getByLabel('Fruit').check();
  const star = (rays) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="${'m1 0v9h.5v-9z'.repeat(rays)}"/></svg>`;
  await choose(page, 'Add files… Your own pictures', [2, 3, 5, 7].map((rays) => studio.write(`${rays}.svg`, star(rays))));
  await sees(page, '[data-key="symbols"] .chips', '7.svg');
  assert.equal((await studio.printed(page)).length, 16);
  await unfold(page, 'Binding, paper');
  await setting(page, 'binding').selectOption('hardcover');
  await sees(page, '#book-notices', 'a hardcover at KDP needs 76');
  await setting(page, 'binding').selectOption('');
  await setting(page, 'bound-on').selectOption('right');
  await settled(page);
  await page.getByLabel('Go to').selectOption({ label: 'Contents' });
  await page.locator('.leaf:first-child').getByAltText('Page 3', { exact: true }).waitFor();
  const listing = await studio.download(page, 'Pictures for a shop');
  assert.ok(basename(listing) === 'train-listing.zip' && readFileSync(listing).includes('front.jpg'));
  const saved = await studio.save(page);
  assert.match(saved.read('book.toml'), /theme = "playful"[^]*symbols = \["2.svg", "3.svg", "5.svg", "7.svg"\][^]*time-line = true/);
  studio.run(['book', saved.path('book.toml'), '--locked']);
});

check('the pages face each other as they are bound, and the answers of a class follow them', async () => {
  const page = await studio.openBook(BOOK);
  const leaves = () => page.locator('.leaf').evaluateAll((all) => all.map((it) => it.querySelector('img')?.alt ?? ''));
  for (const expected of [['', 'Page 1'], ['Page 2', 'Page 3']]) {
    await press(page, 'Next pages');
    await page.getByAltText(expected[1], { exact: true }).waitFor();
    assert.deepEqual(await leaves(), expected);
  }
  await setting(page, 'printer').selectOption('home');
  await unfold(page, 'Classroom sheets');
  await setting(page, 'classroom').check();
  await settled(page);
  await page.getByLabel('Go to').selectOption({ label: 'Answers' });
  await page.getByAltText('Page 1 of the answers').waitFor();
  assert.match(readFileSync(await studio.download(page, 'Download the answers'), 'latin1'), /^%PDF/);
});

check('problems and warnings stand at their fields, in the words of the form', async () => {
  const page = await studio.openBook(BOOK);
  await setting(page, 'trim').selectOption({ label: 'Other…' });
  const trim = field(page, 'Other page size');
  await trim.fill(MARKUP);
  await sees(page, '[data-key="trim"] + .error', '<img src=x');
  assert.equal(await trim.getAttribute('aria-invalid'), 'true');
  await trim.fill('5x8in');
  await field(group(page, 'Chapter 1'), 'Puzzles').fill('6');
  await sees(page, '#book-form .error', 'or set “Puzzles a page” to 1');
  await press(page, 'Undo');
  await group(page, 'Puzzles a page').getByLabel('4').check();
  await sees(page, '#book-notices .warning', 'Lower “Puzzles a page”, or choose a larger page size');
  await unfold(page, 'ISBN, price and copyright');
  await setting(page, 'isbn').fill('123');
  await sees(page, 'details .warning', 'not a valid ISBN');
});

check('a key that an opened file has misspelt is mended by a button', async () => {
  const page = await studio.openBook(`autor = "Ada"\n${BOOK}colour = 3`);
  await press(page, 'Read it as “author”');
  await sees(page, '#book-notices', 'colour');
  await press(page, 'Take this setting out');
  await sees(page, '#book-facts', '48 puzzles');
  assert.equal(await setting(page, 'author').inputValue(), 'Ada');
});

check('a chapter of one’s own puzzles starts by asking for the file', async () => {
  const page = await studio.openBook(BOOK);
  const before = (await stored(page)).now.id;
  await choose(page, 'Add one from my files…', []);
  assert.equal((await stored(page)).now.id, before);
  await choose(page, 'Add one from my files…', studio.write('loose.txt', `${PUZZLE}\n${PUZZLE.replace('7', '.')}`));
  await sees(page, '#book-notices', /loose.txt, line 2: The puzzle has several solutions.*row \d, column \d/);
  await press(page, 'Remove loose.txt');
  await choose(page, 'Add files… Puzzle files', studio.write('good.txt', PUZZLE));
  await sees(page, '#book-facts', '49 puzzles');
  assert.deepEqual(Object.keys((await stored(page)).now.files), ['good.txt']);
});

check('a cancelled build stops, says so, and downloads nothing', async () => {
  const page = await studio.openBook(BOOK);
  const downloads = [];
  page.on('download', (it) => downloads.push(it));
  const second = group(page, 'Chapter 2');
  await field(second, 'Level').selectOption('extreme');
  await field(second, 'Puzzles').fill('19000');
  await setting(page, 'printer').selectOption('home');
  await press(page, 'Download the interior');
  await sees(page, '#job', /: \d/);
  await press(page, 'Cancel');
  await sees(page, '#download-news', 'Nothing was downloaded');
  await sees(page, '#book-notices', 'You cancelled laying out the book');
  await sees(page, '#book-facts', 'not up to date');
  assert.equal(await page.locator('#spread.outdated').count(), 1);
  await field(second, 'Puzzles').fill('2');
  await sees(page, '#book-facts', '42 puzzles');
  assert.deepEqual([downloads.length, (await stored(page)).printed], [0, null]);
});

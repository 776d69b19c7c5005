// The list of books, and books as files.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BOOK, COVER, PUZZLE } from '../samples.js';
import { choose, drop, field, group, press, puzzlesOf, sees, setting, settled, stored, suite, unfold } from '../studio.js';

const { studio, check } = suite();

const shared = (a, b) => a.filter((it) => b.includes(it));
const toList = (page) => page.getByRole('link', { name: 'All books' }).click();
const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Builds a book on the command line, and gives its lock. */
function lockOf(text, name = 'built') {
  studio.run(['book', studio.write(`${name}.toml`, text)]);
  return readFileSync(join(studio.folder, `${name}.lock`), 'utf8');
}

/** The PDFs that the page gives are those that the command line builds from its zip. */
async function assertSameBytes(page) {
  const pdfs = [await studio.download(page, 'Download the interior'), await studio.download(page, 'Download the cover')];
  const saved = await studio.save(page);
  studio.run(['book', saved.path('book.toml'), '--locked']);
  ['interior', 'cover'].forEach((name, at) => assert.ok(readFileSync(pdfs[at]).equals(readFileSync(saved.path(`out/book/${name}.pdf`))), name));
  return { ...saved, pdfs };
}

check('every kind of new book has its picture and its pages', async () => {
  const page = await studio.open('books');
  await page.evaluate(() => (navigator.storage.persist = async () => (window.hasAsked = true)));
  await page.waitForFunction(() => document.querySelectorAll('#starters img').length === 4);
  for (const kind of [/^Paperback/, /^Large print/, /^For children/, /^Classroom/]) {
    await page.getByRole('button', { name: kind }).click();
    assert.ok((await settled(page)).length >= 60, String(kind));
    await page.locator('#spread img').first().waitFor();
    await toList(page);
  }
  assert.ok(await page.evaluate(() => window.hasAsked), 'persistent storage is asked for');
});

check('books are duplicated, renamed and deleted, and each of these is undone', async () => {
  const page = await studio.openBook(BOOK);
  const puzzles = await settled(page);
  await toList(page);
  await press(page, 'Duplicate: Train');
  await press(page, 'Rename: Train (2)');
  await field(page.getByRole('dialog'), 'Name').fill('Spare');
  await page.keyboard.press('Enter');
  await link(page, 'Spare').waitFor();
  await press(page, 'Delete: Train');
  await link(page, 'Train').waitFor({ state: 'detached' });
  await page.reload();
  const names = async (...expected) => page.waitForFunction((it) => [...document.querySelectorAll('#shelf a')].map((a) => a.textContent).join() === it, expected.join());
  for (const left of [['Spare', 'Train'], ['Train (2)', 'Train'], ['Train']]) await press(page, 'Undo').then(() => names(...left));
  for (const left of [['Train (2)', 'Train'], ['Spare', 'Train'], ['Spare']]) await press(page, 'Redo').then(() => names(...left));
  await unfold(page, 'Deleted books');
  await press(page, 'Restore: Train');
  await press(page, 'Delete: Spare');
  await press(page, 'Delete for good: Spare');
  await press(page.getByRole('dialog'), 'Delete for good');
  await page.locator('#bin-part').waitFor({ state: 'hidden' });
  await link(page, 'Train').click();
  assert.deepEqual(await settled(page), puzzles);
});

check('a saved book has its comments, its picture and its puzzles, here and on the command line', async () => {
  const page = await studio.openBook(BOOK.replaceAll('\n', '\r\n'));
  await setting(page, 'title').fill('Night train');
  await press(page, 'Move down chapter 1');
  await unfold(page.locator('.folds'), 'Cover picture');
  await choose(page, 'Choose a file… Picture', studio.write('my front [1].png', COVER));
  await sees(page, '[data-key="cover.picture"]', 'my front');
  await choose(page, 'Add one from my files…', studio.write('mine.txt', PUZZLE));
  await sees(page, '#book-facts', '49 puzzles');
  const { zip, pdfs, read } = await assertSameBytes(page);
  assert.deepEqual([zip, ...pdfs].map((it) => basename(it)), ['night-train.zip', 'night-train-interior.pdf', 'night-train-cover.pdf']);
  assert.match(read('book.toml'), /^# For the commuters.\ntitle = "Night train" # short, for the spine\n[^]*"Steam"[^]*# The gentle ones.\n\[\[chapter\]\]\ntitle = "Warm-up"/);

  const elsewhere = await studio.open('books');
  await choose(elsewhere, 'Open a saved book…', zip);
  await sees(elsewhere, '[data-key="chapter.0"]', 'All protected');
  for (const [at, name] of ['interior', 'cover'].entries()) {
    assert.ok(readFileSync(await studio.download(elsewhere, `Download the ${name}`)).equals(readFileSync(pdfs[at])), name);
  }
});

check('a volume of a series opens without its folders, and asks for the file that it lacks', async () => {
  const series = 'author = "Ada" # of all volumes\nprinter = "kdp"\n[cover]\npicture = "art/front.png"\n';
  mkdirSync(join(studio.folder, 'art'));
  const page = await studio.openBook(`extends = "../series.toml"\n${BOOK.replace('printer = "kdp"', '')}`, { 'series.toml': series });
  await sees(page, '#book-notices', 'front.png is missing');
  await choose(page, 'Find the file…', studio.write('art/other name.png', COVER));
  await sees(page, '#book-facts', 'spine');
  assert.match((await assertSameBytes(page)).read('series.toml'), /# of all volumes/);
});

check('a lock is found under any name, and asked for if it is missing', async () => {
  const lock = lockOf(BOOK);
  const withoutSeed = BOOK.replace('seed = 1', '');
  const renamed = await studio.open('books');
  await drop(renamed, { 'book.toml': withoutSeed, 'old copy (2).txt': lock });
  assert.deepEqual(await settled(renamed), puzzlesOf(lock));

  const page = await studio.open('books');
  await drop(page, { 'book.toml': withoutSeed.replace('"Train"', '"Tram"') });
  await sees(page, '#book-question', 'came without it');
  await page.reload();
  await choose(page, 'Choose its lock…', join(studio.folder, 'built.lock'));
  await sees(page, '#book-question', 'was made for “Train”');
  await press(page, 'They are this book’s');
  assert.deepEqual(await settled(page), puzzlesOf(lock));
  await sees(page, '[data-key="chapter.0"]', 'All protected');
});

check('another volume’s lock is avoided, whatever it is called and however it is given', async () => {
  const lock = lockOf(BOOK.replace('"Train"', '"Bus"'), 'bus');
  const ways = [
    (page) => drop(page, { 'book.lock': lock }),
    (page) => unfold(page, 'Series and other').then(() => choose(page, 'Add files… Keep out the puzzles of', studio.write('book.lock', lock))),
  ];
  for (const give of ways) {
    const page = await studio.openBook(BOOK);
    assert.deepEqual(await settled(page), puzzlesOf(lock));
    await give(page);
    while (!(await stored(page)).now.book.avoid) await page.waitForTimeout(30);
    const puzzles = await settled(page);
    assert.deepEqual([puzzles.length, shared(puzzles, puzzlesOf(lock))], [48, []]);
  }
});

check('the next volume has the look, and no puzzle or answer of any earlier one', async () => {
  const small = 'title = "Small"\nisbn = "9783161484100"\nper-page = 4\n[[chapter]]\ncount = 12\nsize = 6\nseed = 5\nlevel = "easy"\n[[chapter]]\nfiles = "mine.txt"';
  const page = await studio.openBook(small, { 'mine.txt': PUZZLE });
  const volumes = [await studio.printed(page)];
  for (const number of [2, 3]) {
    await toList(page);
    await press(page, 'Next volume: Small');
    await sees(page, '#book-name', `Small, volume ${number}`);
    await sees(page, '#book-news', 'no puzzle or answer of “Small”');
    volumes.push(await studio.printed(page));
  }
  assert.equal(new Set(volumes.flatMap((it) => it.answers)).size, 37);
  const saved = await studio.save(page);
  assert.match(saved.read('book.toml'), /per-page = 4[^]*other-volumes\/small.lock", "other-volumes\/small-volume-2.lock/);
  assert.doesNotMatch(saved.read('book.toml'), /isbn/);
  studio.run(['book', saved.path('book.toml'), '--locked']);
});

check('a volume gives way when an earlier one later takes its puzzles', async () => {
  const page = await studio.openBook('title = "One"\nseed = 1\n[[chapter]]\ncount = 2');
  await press(page, 'Next volume');
  await sees(page, '#book-name', 'volume 2');
  const [taken] = await settled(page);
  await page.goBack();
  await sees(page, '#book-name', /^One$/);
  await drop(page, { 'taken.txt': taken });
  await sees(page, '#book-facts', '3 puzzles');
  await page.goForward();
  await sees(page, '#book-facts', '2 puzzles');
  assert.ok(!(await settled(page)).includes(taken));
});

check('a copy that gets another title is told that it repeats the original', async () => {
  const page = await studio.openBook(BOOK);
  const first = await settled(page);
  await toList(page);
  await press(page, 'Duplicate: Train');
  await link(page, 'Train (2)').click();
  await setting(page, 'title').fill('Bus');
  await sees(page, '#book-notices', '“Train” has 48 puzzles of this book too');
  await press(page, 'Give this book its own');
  await page.locator('#book-notices .warning').waitFor({ state: 'detached' });
  assert.deepEqual(shared(first, await settled(page)), []);
});

check('two tabs add to each other’s work, and protect the same puzzles', async () => {
  const one = await studio.openBook(BOOK);
  const two = await studio.open(new URL(one.url()).hash.slice(1), { beside: one });
  await Promise.all([setting(one, 'subtitle').pressSequentially('From the first tab'), setting(two, 'author').pressSequentially('The second tab')]);
  await two.waitForFunction(() => document.querySelector('[data-key="subtitle"] input').value === 'From the first tab');
  await one.waitForFunction(() => document.querySelector('[data-key="author"] input').value === 'The second tab');
  const printed = await studio.printed(one);
  await field(group(two, 'Chapter 2'), 'Puzzles').fill('3');
  await sees(two, '#book-notices', 'protected puzzles 44-48');
  await press(one, 'Keep them');
  await sees(two, '#book-facts', '48 puzzles');
  await one.close();
  await two.reload();
  assert.deepEqual(await settled(two), [...printed]);
});

check('what the first release kept in the browser is carried over, once', async () => {
  const lock = lockOf('title = "Old"\n[[chapter]]\ncount = 3\n', 'old');
  const page = await studio.open('books');
  const draft = {
    name: 'old',
    book: { title: 'Old', seed: '7', date: { $__toml_private_datetime: '2027-03-31' }, chapter: [{ count: 3 }, { files: 'letters/mine.txt' }] },
    lock,
    isLockKept: false,
    uploads: { 'mine.txt': btoa(PUZZLE) },
  };
  await page.evaluate(async (kept) => {
    const request = indexedDB.open('sudoku-press', 1);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('work', 'readwrite');
    Object.entries(kept).forEach(([key, value]) => transaction.objectStore('work').put(value, key));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, { book: draft, puzzle: { size: 9, rules: [], regions: null, givens: PUZZLE, title: 'Kept' } });
  await page.reload();
  await link(page, 'Old').waitFor();
  await page.reload();
  await link(page, 'Old').click();
  assert.deepEqual(await settled(page), [...puzzlesOf(lock), PUZZLE]);
  await sees(page, '[data-key="chapter.0"]', 'All protected');
  assert.equal(await page.locator('#shelf li').count(), 1);
  await page.getByRole('link', { name: 'Puzzle' }).click();
  assert.equal(await page.locator('#title').inputValue(), 'Kept');
});

check('when the browser stores nothing more, the page says so, and the book can still be saved', async () => {
  const page = await studio.openBook(BOOK);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await setting(page, 'author').fill('Ada');
  await sees(page, '#unkept', 'Save your book now');
  assert.match((await studio.save(page)).read('book.toml'), /author = "Ada"/);
});

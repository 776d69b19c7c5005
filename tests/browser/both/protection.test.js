// What has been downloaded stays as it is.

import assert from 'node:assert/strict';
import { BOOK } from '../samples.js';
import { field, group, press, sees, setting, settled, stored, suite, unfold } from '../studio.js';

const { studio, check } = suite();

const count = (page, chapter) => field(group(page, `Chapter ${chapter}`), 'Puzzles');
const shared = (a, b) => a.filter((it) => b.includes(it));

/** Types as slowly as a person does, so that every value on the way is laid out. */
async function retype(page, input, text) {
  await input.fill('');
  await settled(page);
  for (const key of text) {
    await input.press(key);
    await settled(page);
  }
  return settled(page);
}

check('no value that is passed while typing costs a puzzle, protected or not', async () => {
  const page = await studio.openBook(BOOK);
  const first = await settled(page);
  assert.equal(shared(first, await retype(page, count(page, 1), '42')).length, 48);
  const printed = await studio.printed(page);
  const after = await retype(page, count(page, 1), '50');
  assert.deepEqual([...after.slice(0, 42), ...after.slice(50)], [...printed]);
  assert.deepEqual([...(await studio.printed(page))], after);
});

check('a download that no longer matches the book is named until it is made again', async () => {
  const page = await studio.openBook(BOOK);
  for (const file of ['interior', 'cover']) await studio.download(page, `Download the ${file}`);
  const warning = () => settled(page).then(() => page.locator('#old-downloads').textContent());
  assert.equal(await warning(), '');
  await setting(page, 'cover.blurb').fill('New words');
  assert.match(await warning(), /downloaded the cover\. /);
  await count(page, 1).fill('50');
  assert.match(await warning(), /the interior and the cover.*spine is for 42 pages.*other numbers/);
  await studio.download(page, 'Download the interior');
  await sees(page, '#old-downloads', /downloaded the cover\. /);
  await studio.download(page, 'Download the cover');
  await page.locator('#old-downloads .notice').waitFor({ state: 'detached' });
});

check('letting puzzles go frees only those, and can be undone', async () => {
  const page = await studio.openBook(BOOK);
  const printed = await studio.printed(page);
  await count(page, 1).fill('30');
  await sees(page, '[data-key="chapter.0"] .error', 'protected puzzles 31-40 of “Warm-up”');
  await press(page, 'Let them go');
  assert.equal((await settled(page)).length, 38);
  await sees(page, '[data-key="chapter.1"]', 'All protected');
  for (const [change, words] of [
    [() => count(page, 1).fill('29'), 'puzzle 30 of'],
    [() => field(group(page, 'Chapter 2'), 'Level').selectOption('hard'), 'puzzles 41-48 of “Steam”'],
    [() => press(page, 'Remove chapter 2'), 'puzzles 41-48 of “Steam”'],
  ]) {
    await change();
    await sees(page, '#book-notices', words);
    await press(page, /^Keep (it|them)$/);
    assert.deepEqual(await settled(page), [...printed.slice(0, 30), ...printed.slice(40)]);
  }
  for (let steps = 0; steps < 8; steps += 1) await press(page, 'Undo');
  assert.deepEqual(await settled(page), [...printed]);
});

check('one click replaces a puzzle, and a protected one only after a question', async () => {
  const page = await studio.openBook(BOOK);
  const first = await settled(page);
  const changed = async () => (await settled(page)).flatMap((it, at) => (it === first[at] ? [] : [at + 1]));
  await page.getByLabel('Go to').selectOption({ label: 'Warm-up' });
  await press(page, 'Next pages');
  await page.getByRole('button', { name: 'Replace puzzle 2', exact: true }).click();
  assert.deepEqual(await changed(), [2]);
  const second = await settled(page);
  await press(page, 'Undo');
  assert.deepEqual(await changed(), []);
  await page.reload();
  await press(page, 'Redo');
  assert.deepEqual([...(await studio.printed(page))], second);

  await press(page, 'Undo');
  await sees(page, '#book-notices', 'protected puzzle 2 of');
  await press(page, 'Keep it');
  assert.deepEqual(await settled(page), second);
  await page.getByLabel('Go to').selectOption({ label: 'Warm-up' });
  await press(page, 'Next pages');
  await press(page, 'Replace puzzle 3');
  await press(page.getByRole('dialog'), 'Cancel');
  assert.deepEqual(await changed(), [2]);
  await press(page, 'Replace puzzle 3');
  await press(page.getByRole('dialog'), 'Replace');
  await sees(page, '[data-key="chapter.0"]', '39 protected');
  assert.deepEqual(await changed(), [2, 3]);
});

check('equal chapters keep their own puzzles when they are moved or removed', async () => {
  const page = await studio.openBook(`title = "T"\n${'[[chapter]]\ncount = 3\nlevel = "easy"\n'.repeat(3)}`);
  const first = await settled(page);
  await press(page, 'Move down chapter 1');
  assert.deepEqual(await settled(page), [...first.slice(3, 6), ...first.slice(0, 3), ...first.slice(6)]);
  await press(page, 'Remove chapter 1');
  assert.deepEqual(await settled(page), [...first.slice(0, 3), ...first.slice(6)]);
});

check('a new number in the form of a downloaded volume makes a new book', async () => {
  const page = await studio.openBook(`volume = 1\n${BOOK}`);
  const first = await studio.printed(page);
  await unfold(page, 'Series and other volumes');
  await setting(page, 'volume').fill('2');
  await sees(page, '#book-notices', 'protected puzzles of “Train, volume 1”');
  await press(page, 'Download the interior');
  await sees(page, '#download-news', 'cannot be printed');
  await press(page, 'Make volume 2 a new book');
  await page.locator('#book-notices .error').waitFor({ state: 'detached' });
  await sees(page, '#book-name', 'volume 2');
  await sees(page, '#book-facts', '48 puzzles');
  assert.deepEqual(shared((await studio.printed(page)).answers, first.answers), []);
  await page.getByRole('link', { name: 'All books' }).click();
  await page.getByRole('link', { name: 'Train, volume 1' }).click();
  assert.deepEqual(await settled(page), [...first]);
});

/** Mulberry32. */
function seeded(state) {
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below;
  };
}

for (const seed of (process.env.SEEDS ?? '1,2').split(',').map(Number)) {
  check(`random edits, reloads and undoes change no protected puzzle (seed ${seed})`, async () => {
    const random = seeded(seed);
    const pick = (list) => list[random(list.length)];
    const page = await studio.openBook('title = "T"\nseed = 1\n[[chapter]]\ncount = 4\nlevel = "easy"\n[[chapter]]\ncount = 4\nlevel = "easy"');
    const any = async (locator, act) => ((await locator.count()) > 0 ? act(locator.nth(random(await locator.count()))) : null);
    const anyButton = (name) => any(page.getByRole('button', { name }), (it) => it.click());
    const anySetting = (key, act) => any(page.locator(`[data-key^="chapter"][data-key$=".${key}"] :is(input, select)`), act);
    const rare = async (key, value) => {
      if (!(await setting(page, key).isVisible())) await unfold(page, 'Series and other volumes');
      await setting(page, key).fill(value);
    };
    let printed = [];
    const actions = {
      count: () => anySetting('count', (it) => it.fill(pick(['', '1', '4', '5', '7', '9', 'x']))),
      level: () => anySetting('level', (it) => it.selectOption(pick(['easy', 'medium']))),
      title: () => setting(page, 'title').fill(pick(['T', 'U', 'V'])),
      seed: () => rare('seed', String(random(3))),
      volume: () => rare('volume', pick(['', '1', '1', '2'])),
      add: () => press(page, 'Add a chapter'),
      move: () => anyButton(/^(Move (up|down)|Remove) chapter/),
      redraw: async () => {
        await anyButton(/^New puzzles for/);
        if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
      },
      undo: async () => (await stored(page)).at > 2 && press(page, 'Undo'),
      undoAgain: () => actions.undo(),
      redo: () => press(page, 'Redo'),
      keep: () => anyButton(/^Keep (it|them)$/),
      reload: () => page.reload(),
      download: async () => (await settled(page)) && (printed = await studio.printed(page)),
    };
    const done = [];
    let checked = 0;
    await actions.download();
    for (let step = 0; step < 60; step += 1) {
      done.push(pick(Object.keys(actions)));
      await actions[done.at(-1)]();
      const puzzles = await settled(page);
      if (puzzles) assert.equal(shared(printed, puzzles).length, printed.length, done.join());
      checked += Number(puzzles !== null);
      // A book that stayed refused would prove nothing.
      while (!(await settled(page)) && (await stored(page)).at > 2 && random(3) > 0) await actions.undo();
      if (!(await settled(page)) && random(2) > 0) await actions.keep();
      await settled(page);
    }
    assert.ok(checked >= 20, `only ${checked} states had pages`);
  });
}

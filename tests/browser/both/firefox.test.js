// The main path, in Firefox.

import assert from 'node:assert/strict';
import { field, group, press, sees, setting, settled, suite } from '../studio.js';

const { studio, check } = suite('firefox');

check('two volumes for KDP are made, downloaded and saved', async () => {
  const page = await studio.open('books');
  await page.getByRole('button', { name: /^Paperback/ }).click();
  await setting(page, 'author').fill('Ada');
  await settled(page);
  await page.getByAltText('Cover').evaluate((image) => image.decode());
  const first = await studio.printed(page, '--printer', 'kdp');
  await field(group(page, 'Chapter 1'), 'Puzzles').fill('4');
  await sees(page, '#book-notices', 'protected puzzles 5-40');
  await press(page, 'Undo');
  await settled(page);
  await page.reload();
  assert.deepEqual(await settled(page), [...first]);

  await press(page, 'Next volume');
  await sees(page, '#book-name', 'volume 2');
  const second = await studio.printed(page, '--printer', 'kdp');
  assert.equal(new Set([...first.answers, ...second.answers]).size, 280);
  studio.run(['book', (await studio.save(page)).path('book.toml'), '--locked']);

  await page.getByRole('link', { name: 'Puzzle' }).click();
  await sees(page, '#verdict', 'Level: medium');
});

// A dated run, from its starter to its zip.

import assert from 'node:assert/strict';
import { field, sees, settled, suite } from '../studio.js';

const { studio, check } = suite();

check('a run comes as a zip, and its days keep their files when it changes', async () => {
  const page = await studio.open('books');
  await page.getByRole('button', { name: 'Newspaper column' }).click();
  await field(page, 'Dates').fill('2028-02-28..2028-02-30');
  await sees(page, '.notice', '2028-02-30 does not exist');
  await field(page, 'Dates').fill('2028-02-28..2028-03-01');
  await field(page, 'Level on Tuesday').selectOption('hard');
  await field(page, 'Width of the column').fill('1in');
  await sees(page, '.notice', 'too small to read');
  await field(page, 'Width of the column').fill('2in');
  await settled(page);
  await page.getByAltText('One day’s column').waitFor();
  const first = await studio.column(page);
  assert.equal(Object.keys(first).length, 7);
  assert.match(String(first['index.csv']), /2028-02-29-solution.pdf,tue,hard/);

  await page.reload();
  await field(page, 'Dates').fill('2028-02-28..2028-03-03');
  await field(page, 'Dates to leave out').fill('2028-03-01, 2028-03-02');
  assert.ok(await settled(page));
  const second = await studio.column(page);
  assert.deepEqual(Object.keys(second).filter((it) => !first[it]?.equals(second[it])), ['2028-03-03-solution.pdf', '2028-03-03.pdf', 'index.csv']);

  await field(page, 'Dates to leave out').fill('');
  await settled(page);
  assert.ok((await studio.column(page))['2028-03-01.pdf'].equals(first['2028-03-01.pdf']));
  await field(page, 'Level on Tuesday').selectOption('easy');
  await sees(page, '.notice', 'would drop the protected puzzle 2');
});

// A dated run, from its starter to its zip.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { field, sees, settled, suite } from '../studio.js';

const { studio, check } = suite();

/** Downloads the run, and gives its files by their names. */
async function run(page) {
  const zip = await studio.download(page, 'Download the column');
  assert.equal(spawnSync('unzip', ['-q', zip, '-d', 'run'], { cwd: dirname(zip) }).status, 0);
  const folder = join(dirname(zip), 'run');
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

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
  const first = await run(page);
  assert.equal(Object.keys(first).length, 7);
  assert.match(String(first['index.csv']), /2028-02-29-solution.pdf,tue,hard/);

  await page.reload();
  await field(page, 'Dates').fill('2028-02-28..2028-03-03');
  await field(page, 'Dates to leave out').fill('2028-03-01, 2028-03-02');
  assert.ok(await settled(page));
  const second = await run(page);
  assert.deepEqual(Object.keys(second).filter((it) => !first[it]?.equals(second[it])), ['2028-03-03-solution.pdf', '2028-03-03.pdf', 'index.csv']);

  await field(page, 'Dates to leave out').fill('');
  await settled(page);
  assert.ok((await run(page))['2028-03-01.pdf'].equals(first['2028-03-01.pdf']));
  await field(page, 'Level on Tuesday').selectOption('easy');
  await sees(page, '.notice', 'would drop the protected puzzle 2');
});

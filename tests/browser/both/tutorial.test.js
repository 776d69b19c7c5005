// The steps of docs/tutorial.md, by the names that it gives. With PICTURES set to docs/images, it takes
// the manual's pictures.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { choose, field, group, press, sees, settled, suite, unfold } from '../studio.js';

const { studio, check } = suite();

const TUTORIAL = readFileSync(new URL('../../../docs/tutorial.md', import.meta.url), 'utf8').replace(/\s+/g, ' ');

/** A name on the page, which the tutorial must use too. */
function named(name) {
  assert.ok(TUTORIAL.includes(name), `the tutorial does not say “${name}”`);
  return name;
}

async function picture(page, name, clip) {
  named(`images/${name}.png`);
  if (!process.env.PICTURES) return;
  await page.waitForTimeout(2500);
  await page.locator('#job').waitFor({ state: 'hidden' });
  await page.screenshot({ path: join(process.env.PICTURES, `${name}.png`), clip });
}

check('the tutorial leads from an empty page to the files for KDP', async () => {
  const page = await studio.open('books');
  await picture(page, 'tutorial-start', { x: 0, y: 0, width: 1280, height: 500 });
  await page.getByRole('button', { name: named('Paperback') }).click();
  await field(page, named('Title')).fill(named('Sudoku for the Train'));
  await field(page, named('Author')).fill('Example Press');
  await settled(page);
  await picture(page, 'tutorial-title');

  await field(group(page, 'Chapter 1'), named('Puzzles')).fill('50');
  await settled(page);
  await page.getByRole('button', { name: `${named('Replace')} puzzle 3`, exact: true }).click();
  await settled(page);
  await picture(page, 'studio');

  await group(page, named('Cover colour')).getByLabel('Teal').check();
  await field(page, named('Text on the back')).fill('A puzzle for every stop on the line.');
  await settled(page);
  await page.evaluate(() => document.querySelector('[aria-label="Look"]').scrollIntoView());
  await picture(page, 'tutorial-look');
  await unfold(page, named('Dedication and other pages'));
  await press(page, named('Add a dedication'));
  await page.getByRole('textbox', { name: 'Text', exact: true }).fill('For those who do them in ink');

  const files = [await studio.download(page, named('Download the interior')), await studio.download(page, named('Download the cover'))];
  files.forEach((it) => named(basename(it)));
  await unfold(page, named('What to enter at KDP'));
  await page.locator('#checklist dd').last().scrollIntoViewIfNeeded();
  await picture(page, 'tutorial-checklist');
  named(basename(await studio.download(page, named('Save'))));

  await page.getByRole('link', { name: named('Audit') }).click();
  await page.getByLabel(named('Also check against')).selectOption('kdp');
  await choose(page, named('Choose PDFs…'), files[0]);
  await sees(page, '#audit-reports', named('no findings'));
  await page.goBack();
  await press(page, named('Next volume'));
  await sees(page, '#book-name', 'volume 2');
  assert.equal((await settled(page)).length, 150);
});

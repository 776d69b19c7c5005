// Every view, light and dark, wide and narrow: it fits, axe finds nothing, and Tab reaches all of it.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import axe from 'axe-core';
import { BOOK, faultyPdf } from '../samples.js';
import { drop, field, group, press, sees, settled, suite } from '../studio.js';

const { studio, check } = suite();

async function inspect(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth), `${name} is too wide`);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`), []);

  const scope = (await page.getByRole('dialog').count()) > 0 ? page.getByRole('dialog') : page;
  // Of a group of radio buttons, Tab reaches one and the arrow keys the rest.
  const controls = scope.locator('a, button, input:not([type="radio"]), :checked:is(input), select, textarea, summary, [tabindex="0"]').filter({ visible: true });
  await controls.evaluateAll((all) => all.forEach((it) => it.addEventListener('focus', () => (it.dataset.reached = ''))));
  for (let left = (await controls.count()) + 4; left > 0; left -= 1) await page.keyboard.press('Tab');
  assert.deepEqual(await controls.evaluateAll((all) => all.filter((it) => !('reached' in it.dataset)).map((it) => it.outerHTML)), []);
}

for (const [width, colorScheme] of [[1280, 'light'], [1280, 'dark'], [400, 'light'], [400, 'dark']]) {
  check(`at ${width} pixels, ${colorScheme}`, async () => {
    const page = await studio.open('books', { width, colorScheme });
    const look = (name) => inspect(page, `${name}-${width}-${colorScheme}`);
    await page.waitForFunction(() => document.querySelectorAll('#starters img').length === 4);
    await look('start');
    await drop(page, { 'book.toml': `${BOOK}\n[[page]]\ntext = "For you"\n[edition.large]\nlarge-print = true` });
    await sees(page, '#book-question', 'lock');
    await look('question');
    await press(page, 'It has none: make new puzzles');
    await studio.download(page, 'Download the interior');
    await settled(page);
    await page.getByLabel('Go to').selectOption({ label: 'Warm-up' });
    await press(page, 'Next pages');
    await page.getByRole('button', { name: 'Replace puzzle 3' }).focus();
    await look('book');
    await press(page, 'Replace puzzle 3');
    await look('dialog');
    await page.keyboard.press('Escape');
    await field(group(page, 'Chapter 2'), 'Puzzles').fill('3');
    await sees(page, '#book-notices', 'protected');
    await page.locator('.folds > details > summary, #checklist-title, [aria-label="More of chapter 1"]').evaluateAll((all) => all.forEach((it) => it.click()));
    await page.locator('[data-key="edition.large"]').waitFor();
    await look('problem');
    await page.getByRole('link', { name: 'All books' }).click();
    await press(page, 'Duplicate: Train');
    await press(page, 'Delete: Train (2)');
    await page.getByText('Deleted books').click();
    await look('list');
    await page.getByRole('link', { name: 'Puzzle' }).click();
    await page.getByRole('gridcell').nth(3).press('7');
    await sees(page, '#verdict', 'ringed');
    await look('puzzle');
    await page.getByRole('link', { name: 'Audit' }).click();
    await drop(page, { 'twice.pdf': faultyPdf(studio) });
    await page.locator('.sheet').scrollIntoViewIfNeeded();
    await page.locator('.spot').first().waitFor();
    await look('audit');
  });
}

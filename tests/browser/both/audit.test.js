import assert from 'node:assert/strict';
import { faultyPdf } from '../samples.js';
import { drop, sees, suite } from '../studio.js';

const { studio, check } = suite();

check('each of several PDFs is reported, with frames whose numbers can be read', async () => {
  const page = await studio.open('audit');
  const pdf = faultyPdf(studio);
  // More than the app keeps, so the first pictures must be asked for again.
  const names = ['a.pdf', 'b.pdf', 'c.pdf', 'd.pdf', 'e.pdf', 'f.pdf'];
  await drop(page, { 'broken.pdf': '%PDF-1.4 and no more', ...Object.fromEntries(names.map((it) => [it, pdf])) });
  await sees(page, '[aria-label="broken.pdf"]', 'Problem');
  for (const name of names) await sees(page, `[aria-label="${name}"]`, `${name}: 4 findings`);
  assert.doesNotMatch(await page.locator('#audit-reports').textContent(), /r\dc\d|\d{20}|--/);
  for (const name of names.toReversed()) {
    const sheet = page.locator(`[aria-label="${name}"] .sheet`);
    await sheet.scrollIntoViewIfNeeded();
    await sheet.locator('img').evaluate((image) => image.decode());
    const labels = await sheet.locator('.spot b').evaluateAll((all) => all.map((it) => ({ text: it.textContent, ...it.getBoundingClientRect().toJSON() })));
    assert.deepEqual(labels.flatMap((it) => it.text.split(', ')).sort(), ['1', '2', '3', '4']);
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert.ok(labels.every((a) => labels.every((b) => !overlap(a, b))));
  }
  await page.reload();
  await sees(page, '#audit-reports', 'f.pdf: 4 findings');
});

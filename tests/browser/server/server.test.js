// The page while its server is away or slow.

import assert from 'node:assert/strict';
import { BOOK, COVER, SLOW_FOR_BRUTE_FORCE } from '../samples.js';
import { paste, press, sees, setting, settled, suite } from '../studio.js';

const { studio, check } = suite();

const isDrawn = (page, alt) => page.getByAltText(alt, { exact: true }).evaluate((image) => image.decode().then(() => image.naturalWidth > 0));

check('after a restart the page has its pictures and its files again, and the same puzzles', async () => {
  const page = await studio.openBook(`${BOOK}\n[cover]\npicture = "front.png"`, { 'front.png': COVER });
  const puzzles = await settled(page);
  await studio.killServer();
  await studio.startServer();
  await press(page, 'Next pages');
  assert.ok(await isDrawn(page, 'Page 1'));

  await studio.killServer();
  await setting(page, 'author').fill('Typed meanwhile');
  await sees(page, '#away', 'Start it again');
  await studio.startServer();
  assert.deepEqual(await settled(page), puzzles);
  assert.ok(await isDrawn(page, 'Cover'));
  assert.equal(await page.locator('#away').textContent(), '');
});

check('while the server is too busy to answer anything, the page says that it is working', async () => {
  const page = await studio.openBook(BOOK);
  let free;
  const busy = new Promise((resolve) => (free = resolve));
  await page.route('**/api/**', (route) => busy.then(() => route.continue()).catch(() => {}));
  await setting(page, 'author').fill('Ada');
  await sees(page, '#job', 'Laying out the book…');
  assert.equal(await page.locator('#away').textContent(), '');
  free();
  assert.equal((await settled(page)).length, 48);
  await page.locator('#job').waitFor({ state: 'hidden' });
});

check('a job that is cancelled stops in the server too', async () => {
  const page = await studio.open('puzzle');
  await paste(page, SLOW_FOR_BRUTE_FORCE);
  await sees(page, '#verdict', '17 givens');
  await page.getByLabel('Method').selectOption('brute');
  const [request] = await Promise.all([page.waitForRequest('**/puzzle/solution'), press(page, 'Calculate')]);
  await sees(page, '#job', /Values tested: \d/);
  await page.keyboard.press('Escape');
  const stage = async () => (await page.request.get(new URL(`/api/progress/${request.headers().job}`, page.url()).href)).json();
  let tested = 0;
  for (let now = await stage(); now; now = await stage()) tested = now.done;
  assert.ok(tested < 600_000_000, 'the search ran to its end');
});

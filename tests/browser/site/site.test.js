// What only the static site has: its loading, its workers, and its life without a server.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BOOK, COVER, PUZZLE } from '../samples.js';
import { drop, paste, press, sees, setting, settled, suite } from '../studio.js';

const { studio, check } = suite();

const EXAMPLES = fileURLToPath(new URL('../../../examples', import.meta.url));

check('it shows how far it has loaded, can be installed, and sends nothing', async () => {
  let finish;
  const rest = new Promise((resolve) => (finish = resolve));
  await studio.startServer(async (name, bytes, response) => {
    if (!name.endsWith('.bin')) return bytes;
    response.write(bytes.subarray(0, 4e6));
    await rest;
    return bytes.subarray(4e6);
  });
  const page = await studio.tab();
  await page.goto(studio.address);
  await page.waitForFunction(() => document.querySelector('#loading progress')?.value === 4e6);
  finish();
  await page.getByRole('button', { name: /^Paperback/ }).click();
  await drop(page, { 'front.png': COVER });
  await studio.download(page, 'Download the cover');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await page.context().newCDPSession(page)).send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
  assert.deepEqual(studio.requests.filter((it) => !/^GET \/some\/where\/[\w./-]*$/.test(it) || it.includes('api/')), []);
});

check('a new version takes over once the old one is closed, and the books stay', async () => {
  const page = await studio.openBook(BOOK);
  const [puzzles, address] = [await settled(page), page.url()];
  await studio.startServer((name, bytes) => {
    if (name === 'offline.js') return String(bytes).replace('"version":"', '"version":"next-');
    return name === 'index.html' ? String(bytes).replace('<h1>', '<h1>Next ') : bytes;
  });
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  while (!(await page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))) await page.waitForTimeout(50);
  await studio.killServer();
  await page.reload();
  assert.equal(await page.locator('h1').textContent(), 'sudoku-press');
  const next = await studio.tab({ beside: page });
  await page.close();
  await next.waitForTimeout(1000);
  await next.goto(address);
  await sees(next, 'h1', 'Next');
  assert.deepEqual(await settled(next), puzzles);
  assert.equal((await next.evaluate(() => caches.keys())).length, 1);
});

check('the examples, and a puzzle in every format, have the bytes of the command line', async () => {
  const page = await studio.open('books');
  const read = (...names) => readFileSync(join(EXAMPLES, ...names));
  const puzzles = Object.fromEntries(readdirSync(join(EXAMPLES, 'puzzles')).map((name) => [name, read('puzzles', name)]));
  for (const name of readdirSync(EXAMPLES).filter((it) => it.endsWith('.toml'))) {
    await drop(page, { [name]: read(name), 'its.lock': read(name.replace('.toml', '.lock')), ...puzzles });
    await settled(page);
    const isColumn = read(name).includes('[column]');
    studio.run([isColumn ? 'column' : 'book', join(EXAMPLES, name), '--locked', '-o', name]);
    const days = isColumn && (await studio.column(page));
    for (const file of readdirSync(join(studio.folder, name))) {
      const made = days ? days[file] : readFileSync(await studio.download(page, `Download the ${file.replace('.pdf', '')}`));
      assert.ok(made.equals(readFileSync(join(studio.folder, name, file))), `${name}: ${file}`);
    }
    await page.getByRole('link', { name: 'All books' }).click();
  }
  await page.getByRole('link', { name: 'Puzzle', exact: true }).click();
  await paste(page, PUZZLE);
  await sees(page, '#verdict', '23 givens');
  await page.locator('#title').fill('Monday');
  for (const target of await page.locator('#target option').evaluateAll((all) => all.map((it) => it.value))) {
    await page.waitForTimeout(150); // Chromium drops the eleventh download of a second.
    await page.locator('#target').selectOption(target);
    if (['sudd', 'sudc', 'kik', 'killer-long', 'killer-short'].includes(target)) {
      await press(page, 'Download');
      await sees(page, 'body', `“${target}” cannot hold this`);
      continue;
    }
    const made = await studio.download(page, 'Download');
    studio.run(['convert', studio.write('one.csv', `puzzle,title\n${PUZZLE},Monday`), '--to', target, '-o', `one-${target}`]);
    assert.ok(readFileSync(made).equals(readFileSync(join(studio.folder, `one-${target}`))), target);
  }
});

check('a seed gives the puzzles that it gives on the command line', async () => {
  const chapters = ['level = "hard"', 'size = 6\nrules = "kikagaku"', 'rules = "diagonal"\nminimal = true', 'size = 16\nlevel = "easy"', 'goal = "hardest"\ngenerations = 2'];
  const text = `title = "T"\nseed = 3\n${chapters.map((it) => `[[chapter]]\ncount = 3\n${it}\n`).join('')}`;
  studio.run(['book', studio.write('seeded.toml', text)]);
  const made = await studio.download(await studio.openBook(text), 'Download the interior');
  assert.ok(readFileSync(made).equals(readFileSync(join(studio.folder, 'out/seeded/interior.pdf'))));
});

check('a book of 2,000 builds, and meanwhile a puzzle gets its verdict', async () => {
  const page = await studio.openBook('title = "T"\n[[chapter]]\ncount = 1\nlevel = "medium"\nper-page = 4');
  await setting(page, 'chapter.0.count').fill('2000');
  await sees(page, '#job', /of (1,999|2,000)/);
  const reply = await page.evaluate(async (givens) => {
    const { Lane } = await import('./api.js');
    const { verdict } = await new Lane().json('puzzle/verdict', { size: 9, rules: [], givens });
    return [verdict, document.getElementById('proofs').ariaBusy];
  }, PUZZLE);
  assert.deepEqual(reply, ['one', 'true']);
  page.setDefaultTimeout(300_000);
  assert.equal((await studio.printed(page)).length, 2000);
});

check('a worker that crashes is replaced, and nothing is lost', async () => {
  const page = await studio.openBook(`${BOOK}\n[cover]\npicture = "front.png"`, { 'front.png': COVER });
  const puzzles = await settled(page);
  const failures = [() => (globalThis.host.today = () => new Array(-1)), () => (globalThis.onmessage = () => new Array(-1))];
  for (const [at, fail] of failures.entries()) {
    await Promise.all(page.workers().map((worker) => worker.evaluate(`void (${fail})()`).catch(() => {})));
    await setting(page, 'author').fill(`Ada ${at}`);
    assert.deepEqual(await settled(page), puzzles);
  }
  assert.deepEqual([...(await studio.printed(page))], puzzles);
  studio.faults.splice(0, Infinity, ...studio.faults.filter((it) => !it.includes('Invalid array length')));
});

/** Forms that call each other, which the app can leave only by a panic. */
function endlessPdf() {
  const form = (next) => `<< /Type /XObject /Subtype /Form /BBox [0 0 9 9] /Resources << /XObject << /F ${next} 0 R >> >>`;
  const stream = (head, text) => `${head} /Length ${text.length} >>\nstream\n${text}\nendstream`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 200] /Contents 4 0 R /Resources << /XObject << /F 5 0 R >> >> >>',
    stream('<<', '/F Do'),
    ...Array.from({ length: 9 }, (_, at) => stream(form(at + 6), '/F Do '.repeat(20))),
    stream(form(14), '0 0 1 1 re f '.repeat(50)),
  ];
  let [text, table] = ['%PDF-1.4\n', `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`];
  for (const [at, body] of objects.entries()) {
    table += `${String(text.length).padStart(10, '0')} 00000 n \n`;
    text += `${at + 1} 0 obj\n${body}\nendobj\n`;
  }
  return `${text}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${text.length}\n%%EOF\n`;
}

check('a PDF that ends the worker gets its own message, and the next is read', async () => {
  const page = await studio.open('audit');
  studio.run(['convert', studio.write('one.txt', PUZZLE), '-o', 'sound.pdf']);
  await drop(page, { 'endless.pdf': endlessPdf(), 'sound.pdf': readFileSync(join(studio.folder, 'sound.pdf')) });
  await sees(page, '[aria-label="endless.pdf"]', 'too intricate');
  await sees(page, '[aria-label="sound.pdf"]', 'no findings');
});

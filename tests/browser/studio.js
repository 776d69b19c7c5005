// Starts the studio on a free port, and a headless browser to use it.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { chromium } from 'playwright-core';
import { program, serve, site } from './servers.js';

export const PATIENCE_MS = Number(process.env.PATIENCE ?? 120) * 1000;

export function findBrowser(variable, ...names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`no ${names[0]} on PATH; set ${variable} to the browser`);
  return found;
}

export async function start() {
  const folder = mkdtempSync(join(tmpdir(), 'studio-'));
  const browser = await chromium.launch({ executablePath: findBrowser('CHROMIUM', 'chromium'), args: ['--disable-gpu', '--disable-quic'] });
  const requests = [];
  let server = await serve('0', { requests });
  const { address } = server;
  const faults = [];

  const studio = {
    folder,
    address,
    requests,
    /** What should never happen. */
    faults,

    /** A tab that has not been anywhere yet: in a browser with no saved work, or in that of `beside`. */
    async tab({ width = 1280, beside, ...options } = {}) {
      const context = beside?.context() ?? (await browser.newContext({ viewport: { width, height: 860 }, ...options }));
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      page.on('dialog', (dialog) => dialog.accept());
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
      page.on('request', (request) => request.url().startsWith('http') && !request.url().startsWith(address) && faults.push(request.url()));
      return page;
    },

    /** The site is visited once, and from then on its server is stopped. */
    async open(view, options = {}) {
      const page = await studio.tab(options);
      const isFirstVisit = site && !options.beside;
      if (isFirstVisit) await studio.startServer();
      await page.goto(`${address}#${view}`);
      if (isFirstVisit) {
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await studio.killServer();
        await page.reload();
      }
      await page.locator('#loading').waitFor({ state: 'hidden' });
      return page;
    },

    /** Opens a book file in a browser with no saved work. */
    async openBook(text, files = {}, options = {}) {
      const page = await studio.open('books', options);
      await drop(page, { 'book.toml': text, ...files });
      await press(page, 'It has none: make new puzzles');
      await settled(page);
      return page;
    },

    /** Presses a button, and gives the path of the file that it downloads. */
    async download(page, button) {
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
      const path = join(mkdtempSync(join(folder, 'download-')), download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },

    /** Downloads the interior, which must have no fault, and gives its puzzles and their answers. */
    async printed(page, ...flags) {
      const { puzzles, findings } = studio.json(['audit', await studio.download(page, 'Download the interior'), ...flags]);
      assert.deepEqual(findings, []);
      return Object.assign(puzzles.map((it) => it.givens), { answers: puzzles.map((it) => it.solution) });
    },

    /** Downloads a dated run, and gives its files by their names. */
    async column(page) {
      const zip = await studio.download(page, 'Download the column');
      const run = join(dirname(zip), 'run');
      assert.equal(spawnSync('unzip', ['-q', zip, '-d', run]).status, 0);
      return Object.fromEntries(readdirSync(run).map((name) => [name, readFileSync(join(run, name))]));
    },

    /** Saves the book, and gives the path of the zip and of the folder that it is unpacked in. */
    async save(page) {
      const zip = await studio.download(page, 'Save');
      assert.equal(spawnSync('unzip', ['-q', zip], { cwd: dirname(zip) }).status, 0);
      const path = (name) => join(dirname(zip), name);
      return { zip, path, read: (name) => readFileSync(path(name), 'utf8') };
    },

    /** Writes a file, and gives its path. */
    write(name, content) {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },

    /** Runs the command line, which must end with this status, and gives its standard output. */
    run(words, status = 0) {
      const run = spawnSync(program, words, { cwd: folder, encoding: 'utf8' });
      if (run.status !== status) throw new Error(`${words.join(' ')} ended with ${run.status}:\n${run.stdout}${run.stderr}`);
      return run.stdout;
    },

    json: (words) => JSON.parse(studio.run([...words, '--json'])),

    async killServer() {
      await server?.stop();
      server = null;
    },

    async startServer(meddle) {
      await studio.killServer();
      server = await serve(new URL(address).port, { requests, meddle });
    },

    closePages: () => Promise.all(browser.contexts().map((it) => it.close())),

    async stop() {
      await browser.close();
      await studio.killServer();
      rmSync(folder, { recursive: true });
    },
  };
  return studio;
}

/** One studio for a file of tests, and the function that declares them. */
export function suite() {
  const studio = {};
  before(async () => Object.assign(studio, await start()));
  after(() => studio.stop());
  const check = (name, body) =>
    test(name, async () => {
      await body().finally(() => studio.closePages());
      assert.deepEqual(studio.faults.splice(0), []);
    });
  return { studio, check };
}

/** Presses a button by keyboard. A problem's buttons are there twice: at its field and over the pages. */
export function press(scope, name) {
  return scope.getByRole('button', { name, exact: true }).first().press('Enter');
}

/** Presses a button that asks for files, and chooses these. */
export async function choose(page, name, paths) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, name)]);
  await chooser.setFiles(paths);
}

/** Waits until the element holds these words. */
export function sees(page, selector, words) {
  return page.locator(selector).filter({ hasText: words }).first().waitFor();
}

export const group = (scope, name) => scope.getByRole('group', { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true }).filter({ visible: true }).first();
export const setting = (page, key) => page.locator(`[data-key="${key}"] :is(input, select, textarea)`).first();
export const unfold = (scope, title) => scope.locator('summary').filter({ hasText: title }).first().press('Enter');

/** The open book as the browser has stored it. */
export function stored(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('sudoku-press-library'));
    return done(database.transaction('books').objectStore('books').get(location.hash.split('/')[1] ?? '')).finally(() => database.close());
  });
}

/** Waits until the page has answered the last change, and gives the puzzles; null if it has a problem. */
export async function settled(page) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const book = await stored(page);
    const shown = await page.locator('#proofs').evaluate((it) => (it.ariaBusy ? null : { ...it.dataset, hasProblem: Boolean(it.querySelector('.error')) }));
    if (book && shown?.version === book.now.id && (shown.hasProblem || book.now.lock)) return shown.hasProblem ? null : puzzlesOf(book.now.lock.text);
    assert.ok(Date.now() < deadline, 'the page has not answered');
    await page.waitForTimeout(30);
  }
}

export const puzzlesOf = (lock) => lock.match(/(?<=puzzle = ")[^" ]+/g);

/** Drops files, given as `{ name: bytes }`, on the page. */
export function drop(page, files) {
  const listed = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]);
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of files) {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], name, { type: name.endsWith('.pdf') ? 'application/pdf' : '' }));
    }
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, listed);
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

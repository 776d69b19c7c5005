// Starts the studio on a free port, and a headless Chromium to use it.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

const program = process.env.SUDOKU_PRESS;
if (!program) throw new Error('set SUDOKU_PRESS to the program; `cargo test` and `cargo bench` do');

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('no `chromium` on PATH; set CHROMIUM to the browser');
  return found;
}

export async function start() {
  const folder = mkdtempSync(join(tmpdir(), 'studio-'));
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
  const server = spawn(program, ['studio', '--port', '0', '--no-open'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [address] = await once(createInterface(server.stdout), 'line');

  return {
    folder,

    /** A view in a browser with no saved work. `page.faults` gathers what should never happen. */
    async open(view, width = 1280) {
      const context = await browser.newContext({ viewport: { width, height: 860 } });
      const page = await context.newPage();
      page.setDefaultTimeout(120_000);
      page.faults = [];
      page.on('pageerror', (error) => page.faults.push(error.message));
      page.on('console', (message) => /Content Security Policy/.test(message.text()) && page.faults.push(message.text()));
      page.on('request', (request) => {
        if (request.url().startsWith('http') && !request.url().startsWith(address)) page.faults.push(request.url());
      });
      await page.goto(`${address}#${view}`);
      await page.locator(`#${view}-view`).waitFor();
      return page;
    },

    /** Presses a button, and gives the path of the file that it downloads. */
    async download(page, button) {
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
      const path = join(folder, download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },

    /** Runs the command line, which must end with this status, and gives its standard output. */
    run(words, status = 0) {
      const run = spawnSync(program, words, { cwd: folder, encoding: 'utf8' });
      if (run.status !== status) throw new Error(`${words.join(' ')} ended with ${run.status}:\n${run.stdout}${run.stderr}`);
      return run.stdout;
    },

    async stop() {
      server.kill();
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Presses a button by keyboard. */
export function press(page, name) {
  return page.getByRole('button', { name, exact: true }).press('Enter');
}

/** Waits until the element holds these words. */
export function sees(page, selector, words) {
  return page.locator(selector).filter({ hasText: words }).first().waitFor();
}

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

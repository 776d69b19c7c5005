// The main path in Firefox. Puppeteer drives it, since Playwright needs a Firefox of its own making.

import assert from 'node:assert/strict';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { site } from '../servers.js';
import { findBrowser, PATIENCE_MS, suite } from '../studio.js';

const { studio, check } = suite();

async function makeTwoVolumes(page) {
  const press = (name) => page.locator(`::-p-xpath(//*[self::button or self::a][starts-with(., "${name}")])`).click();
  const sees = (selector, words) => page.waitForFunction((it, text) => document.querySelector(it).textContent.includes(text), {}, selector, words);
  const type = (key, text) => page.locator(`[data-key="${key}"] input`).fill(text);
  const download = async (button, name) => {
    const path = join(studio.folder, name);
    await press(button);
    for (const deadline = Date.now() + PATIENCE_MS; !existsSync(path) || statSync(path).size === 0; await setTimeout(100)) assert.ok(Date.now() < deadline, name);
    return path;
  };
  const answers = async (name) => {
    // Puppeteer clicks at a place, and does not wait until the progress bar has left it.
    await sees('#book-facts', '140 puzzles');
    await page.waitForFunction(() => !document.querySelector('#proofs').ariaBusy && !document.querySelector('#job').checkVisibility());
    const { puzzles, findings } = studio.json(['audit', await download('Download the interior', `${name}-interior.pdf`), '--printer', 'kdp']);
    assert.deepEqual(findings, []);
    return puzzles.map((it) => it.solution);
  };

  await page.goto(studio.address);
  if (site) {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await studio.killServer();
    await page.reload();
  }
  await press('Paperback');
  await type('title', 'Train');
  await sees('#book-name', 'Train');
  await page.waitForFunction(() => document.querySelector('#spread img')?.naturalWidth > 0);
  const first = await answers('train');
  await type('chapter.0.count', '4');
  await sees('#book-notices', 'protected puzzles 5-40');
  await press('Keep them');
  await sees('#book-facts', '140 puzzles');
  await page.reload();
  await sees('#book-form', 'All protected');

  await press('Next volume');
  await sees('#book-name', 'volume 2');
  assert.equal(new Set([...first, ...(await answers('train-volume-2'))]).size, 280);
  await download('Save', 'train-volume-2.zip');
  await press('Puzzle');
  await sees('#verdict', 'Level: medium');
}

check('in Firefox, two volumes for KDP are made, downloaded and saved', async () => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', 'firefox', 'firefox-esr'),
    defaultViewport: { width: 1280, height: 860 },
    extraPrefsFirefox: { 'browser.download.dir': studio.folder, 'browser.download.folderList': 2, 'pdfjs.disabled': true, 'browser.download.alwaysOpenPanel': false },
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => studio.faults.push(error.message));
    await makeTwoVolumes(page);
  } finally {
    await browser.close();
  }
});

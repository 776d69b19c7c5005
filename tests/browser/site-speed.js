// Prints two times in seconds, on the clock: the site builds a 200-puzzle paperback from nothing, with
// its read-back, as the first work of a new worker; and the quickest of the next three.

import { start } from './studio.js';

const chapter = ['easy', 'medium', 'hard', 'expert'].map((level) => ({ count: 50, level }));

const studio = await start();
try {
  const page = await studio.open('audit');
  const times = [];
  for (let run = 0; run < 4; run += 1) {
    const build = async (book) => {
      const { Lane } = await import('./api.js');
      const started = performance.now();
      await new Lane().file('book/file/interior.pdf', { name: 'book', book });
      return (performance.now() - started) / 1000;
    };
    times.push(await page.evaluate(build, { title: 'Benchmark', seed: 1, printer: 'kdp', chapter }));
  }
  console.log(times[0], Math.min(...times.slice(1)));
} finally {
  await studio.stop();
}

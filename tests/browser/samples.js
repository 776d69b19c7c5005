// Inputs that several files of tests share.

import { readFileSync } from 'node:fs';

export const PUZZLE = '...7.48....1...2..2...5....4.7.9.....1.....8.6....89..1......5..5....7.6....69..2';
export const SLOW_FOR_BRUTE_FORCE = '..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9';
export const MARKUP = '50% <img src=x onerror=alert(1)> & "co" #1';
export const COVER = readFileSync(new URL('../faults/28-cover.png', import.meta.url));

/** Two chapters for KDP. */
export const BOOK = `# For the commuters.
title = "Train" # short, for the spine
seed = 1
printer = "kdp"

# The gentle ones.
[[chapter]]
title = "Warm-up"
count = 40
level = "easy"

[[chapter]]
title = "Steam"
count = 8
level = "medium"
`;

/** A PDF whose page repeats a puzzle, and has one with several solutions twice. */
export function faultyPdf(studio) {
  const loose = PUZZLE.replace('7', '.');
  studio.write('twice.txt', [PUZZLE, PUZZLE, loose, loose].join('\n'));
  studio.run(['convert', 'twice.txt', '--per-page', '4', '--draft', '-o', 'twice.pdf']);
  return readFileSync(`${studio.folder}/twice.pdf`);
}

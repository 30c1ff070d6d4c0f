// Writes the manual's tables of differences. Run it after a change to src/releases/.
import { readFileSync, writeFileSync } from 'node:fs';
import { DIFFERENCES_PAGE, withDifferenceTables } from './difference-tables.ts';

writeFileSync(DIFFERENCES_PAGE, withDifferenceTables(readFileSync(DIFFERENCES_PAGE, 'utf8')));

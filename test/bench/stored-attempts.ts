import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SAMPLES = 'test/fixtures/history-1/attempts';

/** Fills a data folder with copies of the finished attempts of the fixture. */
export function storeAttempts(home: string, count: number): string {
  const samples = readdirSync(SAMPLES).map((name) => JSON.parse(readFileSync(join(SAMPLES, name), 'utf8')));
  const finished = samples.filter(({ ending }) => ending);
  mkdirSync(join(home, 'attempts'), { recursive: true });
  for (let index = 0; index < count; index++) {
    const sample = finished[index % finished.length];
    const id = `${sample.id}-${index}`;
    writeFileSync(join(home, 'attempts', `${id}.json`), JSON.stringify({ ...sample, id }));
  }
  return home;
}

import { join } from 'node:path';
import { messageOf } from '../../base/text.ts';
import { RequestError } from '../errors.ts';
import type { Platform } from '../platform.ts';
import { AttemptFiles } from './attempt-files.ts';
import type { AttemptWriter, History } from './history.ts';
import { Locks } from './locks.ts';
import type { AttemptRecord } from './records.ts';
import { Saver } from './saver.ts';
import { type Listing, SummaryIndex } from './summary-index.ts';

/** How long a listing is reused, so that drawing a screen does not touch the disk, yet other trainers' work shows. */
const LISTING_MILLISECONDS = 2000;

/** The attempts stored in a data folder, which is made when the first is saved. */
export function openHistory(folder: string, platform: Platform): History {
  const files = new AttemptFiles(join(folder, 'attempts'));
  const locks = new Locks(join(folder, 'locks'), platform);
  let index: SummaryIndex | undefined;
  let latest: { listing: Listing; at: number } | undefined;

  function list(): Listing {
    index ??= new SummaryIndex(join(folder, 'index.json'), files);
    if (!latest || platform.elapsed() - latest.at > LISTING_MILLISECONDS) {
      latest = { listing: index.list(), at: platform.elapsed() };
    }
    return latest.listing;
  }

  function read(start: string): AttemptRecord {
    const ids = files.ids();
    const [id, ...others] = ids.includes(start) ? [start] : ids.filter((each) => each.startsWith(start));
    if (id === undefined) throw new RequestError(`there is no attempt ${start}; \`history\` lists them`);
    if (others.length > 0) throw new RequestError(`${others.length + 1} attempts start with ${start}`);
    return files.read(id);
  }

  function claim(id: string): AttemptWriter {
    const release = locks.take(id);
    files.sweep(platform.now());
    const saver = new Saver(files);
    return {
      save(record): void {
        latest = undefined;
        saver.save(record);
      },
      saveWhole(record): void {
        latest = undefined;
        saver.saveWhole(record);
      },
      release,
    };
  }

  function discard(id: string): void {
    const release = locks.take(id);
    try {
      if (files.read(id).ending) throw new RequestError(`attempt ${id} is finished, and is kept`);
      files.remove(id);
      latest = undefined;
    } finally {
      release();
    }
  }

  function store(record: AttemptRecord): void {
    const release = locks.take(record.id);
    try {
      latest = undefined;
      files.write(record);
    } catch (error) {
      throw new RequestError(`cannot store attempt ${record.id}: ${messageOf(error)}`);
    } finally {
      release();
    }
  }

  function adopt(records: readonly AttemptRecord[]): number {
    const present = new Set(files.ids());
    const open = new Set(list().summaries.flatMap(({ id, finished }) => (finished ? [] : [id])));
    const wanted = records.filter(({ id, ending }) => !present.has(id) || (ending && open.has(id)));
    const distinct = new Map(wanted.map((record) => [record.id, record]));
    for (const record of distinct.values()) store(record);
    return distinct.size;
  }

  return {
    records: () =>
      list()
        .summaries.map(({ id }) => files.read(id))
        .reverse(),
    adopt,
    finished: () => list().summaries.filter(({ finished }) => finished),
    unfinished: () => list().summaries.filter(({ finished }) => !finished),
    problems: () => list().problems,
    read,
    claim,
    discard,
  };
}

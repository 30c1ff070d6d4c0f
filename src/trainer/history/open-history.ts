import { join } from 'node:path';
import { messageOf } from '../../base/text.ts';
import { RequestError } from '../errors.ts';
import type { Platform } from '../platform.ts';
import { AttemptFolder } from './attempt-folder.ts';
import { AttemptSaver } from './attempt-saver.ts';
import type { AttemptWriter, History } from './history.ts';
import { Locks } from './locks.ts';
import type { AttemptRecord } from './records.ts';
import { Settings } from './settings.ts';
import { type Listing, SummaryIndex } from './summary-index.ts';

/** How long a listing is reused, so that drawing a screen does not touch the disk, yet other trainers' work shows. */
const LISTING_MILLISECONDS = 2000;

/** The attempts stored in a data folder, which is made when the first is saved. */
export function openHistory(folder: string, platform: Platform): History {
  const attempts = new AttemptFolder(join(folder, 'attempts'));
  const locks = new Locks(join(folder, 'locks'), platform);
  const settings = new Settings(join(folder, 'settings.json'));
  let index: SummaryIndex | undefined;
  let latest: { listing: Listing; at: number } | undefined;

  function list(): Listing {
    index ??= new SummaryIndex(join(folder, 'index.json'), attempts);
    if (!latest || platform.elapsed() - latest.at > LISTING_MILLISECONDS) {
      const { summaries, problems } = index.list();
      latest = { listing: { summaries, problems: problems.concat(settings.problem() ?? []) }, at: platform.elapsed() };
    }
    return latest.listing;
  }

  function read(start: string): AttemptRecord {
    const ids = attempts.ids();
    const [id, ...others] = ids.includes(start) ? [start] : ids.filter((each) => each.startsWith(start));
    if (id === undefined) throw new RequestError(`there is no attempt ${start}; \`history\` lists them`);
    if (others.length > 0) throw new RequestError(`${others.length + 1} attempts start with ${start}`);
    return attempts.file(id).read();
  }

  function claim(id: string): AttemptWriter {
    const release = locks.take(id);
    attempts.sweep(platform.now());
    const saver = new AttemptSaver(attempts.file(id));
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
      if (attempts.file(id).read().ending) throw new RequestError(`attempt ${id} is finished, and is kept`);
      attempts.file(id).remove();
      latest = undefined;
    } finally {
      release();
    }
  }

  function store(record: AttemptRecord): void {
    const release = locks.take(record.id);
    try {
      latest = undefined;
      const file = attempts.file(record.id);
      if (file.stamp() === '' || !file.read().ending) file.write(record);
    } catch (error) {
      throw new RequestError(`cannot store attempt ${record.id}: ${messageOf(error)}`);
    } finally {
      release();
    }
  }

  function adopt(records: readonly AttemptRecord[]): number {
    const present = new Set(attempts.ids());
    const open = new Set(list().summaries.flatMap(({ id, finished }) => (finished ? [] : [id])));
    const wanted = records.filter(({ id, ending }) => !present.has(id) || (ending && open.has(id)));
    const distinct = new Map(wanted.map((record) => [record.id, record]));
    for (const record of distinct.values()) store(record);
    return distinct.size;
  }

  return {
    settings,
    records: () =>
      list()
        .summaries.map(({ id }) => attempts.file(id).read())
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

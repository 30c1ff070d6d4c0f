import { LowSync } from 'lowdb';
import { isObject } from '../../base/json.ts';
import { compareText, messageOf } from '../../base/text.ts';
import type { AttemptFolder } from './attempt-folder.ts';
import { bestEffort, DurableFile } from './durable-file.ts';
import { type AttemptSummary, summaryOf } from './summary.ts';

/** Raise it when AttemptSummary changes, and every index is rebuilt. */
const INDEX_FORMAT = 3;

interface Entry {
  stamp: string;
  summary: AttemptSummary;
}

interface IndexData {
  format: number;
  entries: Entry[];
}

export interface Listing {
  /** Newest first. */
  summaries: AttemptSummary[];
  problems: string[];
}

function isEntry(value: unknown): value is Entry {
  return isObject(value) && isObject(value.summary) && Array.isArray(value.summary.tasks);
}

function validateIndex(json: unknown): IndexData {
  const entries = isObject(json) && json.format === INDEX_FORMAT && Array.isArray(json.entries) ? json.entries : [];
  return { format: INDEX_FORMAT, entries: entries.filter(isEntry) };
}

function newestFirst(a: AttemptSummary, b: AttemptSummary): number {
  return compareText(b.startedAt, a.startedAt) || compareText(b.id, a.id);
}

/** A cache of summaries. An entry counts only while its file is unchanged, so a lost or stale index costs only time. */
export class SummaryIndex {
  readonly #attempts: AttemptFolder;
  readonly #database: LowSync<IndexData>;

  constructor(path: string, attempts: AttemptFolder) {
    this.#attempts = attempts;
    this.#database = new LowSync(new DurableFile(path, validateIndex), { format: INDEX_FORMAT, entries: [] });
    try {
      this.#database.read();
    } catch {
      // The first listing rebuilds it.
    }
  }

  list(): Listing {
    const known = new Map(this.#database.data.entries.map((entry) => [entry.summary.id, entry]));
    const problems: string[] = [];
    const orReport = <Item>(work: () => Item[]): Item[] => {
      try {
        return work();
      } catch (error) {
        problems.push(messageOf(error));
        return [];
      }
    };
    const ids = orReport(() => this.#attempts.ids());
    const entries = ids.flatMap((id) => orReport(() => [this.#entryFor(id, known.get(id))]));
    if (entries.length !== known.size || entries.some((entry) => entry !== known.get(entry.summary.id))) {
      this.#database.data.entries = entries;
      bestEffort(() => this.#database.write());
    }
    return { summaries: entries.map(({ summary }) => summary).sort(newestFirst), problems };
  }

  #entryFor(id: string, known: Entry | undefined): Entry {
    const file = this.#attempts.file(id);
    const stamp = file.stamp();
    return stamp && known?.stamp === stamp ? known : { stamp, summary: summaryOf(file.read()) };
  }
}

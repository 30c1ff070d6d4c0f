import * as z from 'zod/mini';
import { isObject } from '../../base/json.ts';
import { WRITE_MODES } from '../../shell/terminal.ts';
import { type AttemptRecord, FORMAT_VERSION } from './records.ts';

/** A stored file that is JSON, but not an attempt that this version can use. */
export class UnusableRecord extends Error {}

const text = z.string();
const number = z.number();
const flag = z.boolean();
const mode = z.enum(['practice', 'drill', 'exam']);
const date = z.iso.datetime();

export const downloadSchema = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.literal('answered'), status: number, text, movedTo: z.optional(text) }),
  z.object({ outcome: z.literal('refused'), reason: text }),
  z.object({ outcome: z.literal('undecided') }),
]);

const place = { shell: z.optional(number), pauses: z.optional(number) };
const stamp = { ...place, time: number, seen: number };
const journalEntry = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('login'), ...stamp, host: text, user: z.optional(text), mode: z.optional(mode) }),
  z.object({ kind: z.literal('line'), ...stamp, text }),
  z.object({ kind: z.literal('cancel'), ...stamp }),
  z.object({ kind: z.literal('end'), ...stamp }),
  z.object({ kind: z.literal('paged'), ...stamp }),
  z.object({ kind: z.literal('read'), ...stamp, path: text }),
  z.object({ kind: z.literal('write'), ...stamp, path: text, content: text, mode: z.enum(WRITE_MODES) }),
  z.object({ kind: z.literal('run'), ...stamp, command: text, cwd: text, stdin: text }),
  z.object({ kind: z.literal('closed'), ...stamp, failure: z.optional(text) }),
  z.object({ kind: z.literal('unchanged'), ...stamp }),
  z.object({ kind: z.literal('saved'), ...stamp, content: text }),
  z.object({ kind: z.literal('failed'), ...stamp, reason: text }),
  z.object({ kind: z.literal('download'), ...stamp, result: downloadSchema }),
  z.object({ kind: z.literal('interrupt'), ...place }),
]);

const journal = z.object({
  startTime: number,
  time: number,
  hasPast: z.optional(flag),
  seen: z.optional(number),
  stoppedAfter: z.optional(number),
  entries: z.array(journalEntry),
});

const transcriptEntry = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('command'),
    at: number,
    seconds: number,
    prompt: text,
    text,
    status: z.optional(number),
    trainerWord: z.optional(flag),
    shell: z.optional(number),
    sequence: z.optional(number),
    otherTask: z.optional(number),
    journalIndex: z.optional(number),
    undone: z.optional(flag),
    output: z.array(z.object({ stream: z.enum(['stdout', 'stderr', 'input', 'trainer']), text })),
  }),
  z.object({ kind: z.literal('edit'), at: number, path: text, before: text, after: text }),
  z.object({ kind: z.literal('reset'), at: number, journal: z.optional(journal) }),
]);

const checkResult = z.object({
  title: text,
  passed: flag,
  points: number,
  penalty: z.optional(number),
  wanted: text,
  found: text,
  nearMiss: z.optional(text),
});

const task = z.object({
  question: z.object({
    id: text,
    title: text,
    kind: z.enum(['task', 'concept']),
    domain: text,
    competency: text,
    topic: text,
    difficulty: number,
    minutes: number,
    examSize: flag,
  }),
  seed: number,
  text,
  host: text,
  examHost: z.optional(text),
  checksDigest: z.optional(number),
  solution: text,
  explanation: text,
  options: z.optional(z.array(z.object({ text, correct: flag, why: text }))),
  chosen: z.optional(z.array(number)),
  seconds: number,
  flagged: flag,
  done: z.optional(flag),
  help: z.array(z.object({ kind: text, at: number, text })),
  transcript: z.array(transcriptEntry),
  aftermath: z.optional(text),
  wrongHost: z.optional(text),
  tips: z.optional(z.array(z.object({ habit: text, title: text, instead: text, seconds: number }))),
  journal: z.optional(journal),
  result: z.optional(z.object({ score: number, max: number, checks: z.array(checkResult), fault: z.optional(text) })),
});

const attempt: z.ZodMiniType<AttemptRecord> = z.object({
  format: z.literal([1, FORMAT_VERSION]),
  id: text,
  mode,
  title: text,
  seed: number,
  release: z.optional(text),
  startedAt: date,
  seconds: number,
  limitSeconds: z.optional(number),
  paused: flag,
  current: number,
  tasks: z.array(task),
  notes: z.optional(text),
  shells: z.optional(
    z.object({ current: number, open: z.array(z.object({ number, place: z.union([number, z.literal('base')]) })) }),
  ),
  base: z.optional(journal),
  revision: z.optional(text),
  ending: z.optional(z.object({ at: date, reason: z.enum(['finished', 'time']), score: number, max: number })),
});

/** Gives back the same object, so that fields added by a later release survive a save. */
export function validateRecord(json: unknown): AttemptRecord {
  if (isObject(json) && typeof json.format === 'number' && json.format > FORMAT_VERSION) {
    throw new UnusableRecord(`it was written by a newer version of the trainer (format ${json.format})`);
  }
  const { data, error } = attempt.safeParse(json);
  if (!data) throw new UnusableRecord(`it is damaged (at ${error.issues[0]?.path.join('.') || 'its top'})`);
  if (!data.tasks[data.current]) throw new UnusableRecord('it is damaged (at current)');
  return json as AttemptRecord;
}

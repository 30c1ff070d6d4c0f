import { isObject } from '../../base/json.ts';
import { counted, messageOf } from '../../base/text.ts';
import { RequestError } from '../errors.ts';
import type { AttemptRecord } from './records.ts';
import { UnusableRecord, validateRecord } from './validate-record.ts';

const KIND = 'cka-trainer history';
/** An id becomes the name of a file. */
const SAFE_ID = /^[a-z0-9][a-z0-9-]{0,63}$/;

/** A whole history as one JSON document, with an attempt to a line. */
export function formatExport(records: readonly AttemptRecord[]): string {
  const lines = records.map((record) => JSON.stringify(record));
  return `{"kind":"${KIND}","attempts":[\n${lines.join(',\n')}\n]}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UnusableRecord('it is not complete JSON');
  }
}

function parseAttempt(json: unknown, index: number): AttemptRecord {
  try {
    const record = validateRecord(json);
    if (!SAFE_ID.test(record.id)) throw new UnusableRecord('it is damaged (at id)');
    return record;
  } catch (error) {
    throw error instanceof UnusableRecord ? new UnusableRecord(`attempt ${index + 1}: ${error.message}`) : error;
  }
}

function attemptsIn(text: string, refusal: (reason: string) => string): AttemptRecord[] {
  try {
    const json = parseJson(text);
    if (!isObject(json) || json.kind !== KIND || !Array.isArray(json.attempts)) {
      throw new UnusableRecord('it was not written by `cka-trainer export`');
    }
    return json.attempts.map(parseAttempt);
  } catch (error) {
    throw error instanceof UnusableRecord ? new RequestError(refusal(messageOf(error))) : error;
  }
}

/** All the attempts of an export, or a RequestError where any part of it is unusable. */
export function parseExport(text: string, source: string): AttemptRecord[] {
  return attemptsIn(text, (reason) => `cannot import ${source}: ${reason}; nothing was changed`);
}

/** Whether `own` is the same attempt as `stored`, or what became of it. */
function continues(own: AttemptRecord | undefined, stored: AttemptRecord): boolean {
  if (!own) return false;
  if (stored.ending) return own.ending?.at === stored.ending.at;
  return own.ending !== undefined || own.seconds >= stored.seconds;
}

/** Throws a RequestError unless the records hold all that a file does, which they are to replace. */
export function requireNothingLost(fileText: string, path: string, records: readonly AttemptRecord[]): void {
  const stored = attemptsIn(fileText, (reason) => `${path} is left as it is, because ${reason}; choose another name`);
  const own = new Map(records.map((record) => [record.id, record]));
  const lost = stored.filter((record) => !continues(own.get(record.id), record));
  if (lost.length === 0) return;
  throw new RequestError(
    `${path} is left as it is, because it holds ${counted(lost.length, 'attempt')} that this export would drop; ` +
      `to bring them here, run \`cka-trainer import ${path}\`, or choose another name`,
  );
}

import { isObject } from '../../base/json.ts';
import { messageOf } from '../../base/text.ts';
import { RequestError } from '../errors.ts';
import type { History } from './history.ts';
import type { AttemptRecord } from './records.ts';
import { UnusableRecord, validateRecord } from './validate-record.ts';

const KIND = 'cka-trainer history';
/** How every export begins. */
export const EXPORT_HEAD = `{"kind":"${KIND}","attempts":[`;
/** An id becomes the name of a file. */
const SAFE_ID = /^[a-z0-9][a-z0-9-]{0,63}$/;

/** A whole history as one JSON document, with an attempt to a line. */
export function exportHistory(history: History): { text: string; count: number } {
  const lines = history.records().map((record) => JSON.stringify(record));
  return { text: `${EXPORT_HEAD}\n${lines.join(',\n')}\n]}\n`, count: lines.length };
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

/** All the attempts of an export, or a RequestError where any part of it is unusable. */
export function parseExport(text: string, source: string): AttemptRecord[] {
  try {
    const json = parseJson(text);
    if (!isObject(json) || json.kind !== KIND || !Array.isArray(json.attempts)) {
      throw new UnusableRecord('it was not written by `cka-trainer export`');
    }
    return json.attempts.map(parseAttempt);
  } catch (error) {
    if (!(error instanceof UnusableRecord)) throw error;
    throw new RequestError(`cannot import ${source}: ${messageOf(error)}; nothing was changed`);
  }
}

// A run is one cause of one task, at the first seed that gives it.
import { isObject } from '../../../src/base/json.ts';
import { fnv32 } from '../../../src/base/random.ts';
import { RECORDED_RELEASE } from '../../../src/releases/index.ts';
import type { Bank, QuestionSummary } from '../../../src/trainer/bank/bank.ts';
import { instantiate, type Question } from '../../../src/trainer/bank/question.ts';
import { variantOf } from '../../../src/trainer/bank/variants.ts';

export const ONLY_CAUSE = 'only cause';

export interface Run {
  id: string;
  cause: string;
  question: Question;
  /** The set-up and the solution together. */
  scripts: string;
  /** Changes with the scripts, and so shows that a recording is out of date. */
  digest: number;
  /** Whether the scripts act on a host as root. */
  usesHosts: boolean;
  /** The files that its checks read. */
  answerFiles: { host: string; path: string }[];
}

export function titleOf({ id, cause }: Run): string {
  return cause === ONLY_CAUSE ? id : `${id} (${cause})`;
}

function checkedFiles(data: unknown, taskHost: string): Run['answerFiles'] {
  if (typeof data !== 'object' || data === null) return [];
  if (!isObject(data) || !isObject(data.file))
    return Object.values(data).flatMap((part) => checkedFiles(part, taskHost));
  return [{ host: String(data.file.host ?? taskHost), path: String(data.file.path) }];
}

export function runsOf(bank: Bank, summary: QuestionSummary): Run[] {
  const { id } = summary;
  const source = bank.source(id);
  const count = Array.isArray(source.causes) ? source.causes.length : 1;
  return Array.from({ length: count }, (_, seed) => {
    const question = instantiate(summary, source, seed, RECORDED_RELEASE);
    const scripts = [...question.setups, question.solution].join('\n');
    const files = checkedFiles(variantOf(id, source, seed, RECORDED_RELEASE), question.host);
    return {
      id,
      cause: question.cause ?? ONLY_CAUSE,
      question,
      scripts,
      digest: fnv32(scripts),
      usesHosts: /\b(ssh|sudo)\b/.test(scripts),
      // Credentials and a host's settings are never the same on two clusters, and have no place in a recording.
      answerFiles: files.filter(({ path }) => !/\.(crt|key|conf)$|^\/(etc|var)\//.test(path)),
    };
  });
}

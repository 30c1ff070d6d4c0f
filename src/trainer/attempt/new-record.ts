import { Random } from '../../base/random.ts';
import { CURRENT_RELEASE } from '../../releases/index.ts';
import type { Question } from '../bank/question.ts';
import { type AttemptRecord, FORMAT_VERSION, type RecordedMode, type TaskRecord } from '../history/records.ts';
import type { Platform } from '../platform.ts';
import { examHostsFor, posedInExam } from './exam-hosts.ts';

export interface Outline {
  mode: RecordedMode;
  seed: number;
  title: string;
  minutes?: number;
}

/** Such as `20260302-090000-b7xk2`: it sorts by time, and two trainers never make the same. */
export function newAttemptId(startedAt: string, platform: Platform): string {
  const time = startedAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${new Random(`${platform.pid}/${platform.pickSeed()}`).nameSuffix()}`;
}

function newTask(question: Question, examHost: string | undefined): TaskRecord {
  const { summary, seed, text, host, solution, explanation } = examHost ? posedInExam(question, examHost) : question;
  const progress = { seconds: 0, flagged: false, help: [], transcript: [] };
  return { question: summary, seed, text, host, examHost, solution, explanation, ...progress };
}

export function newRecord(
  { mode, seed, title, minutes }: Outline,
  questions: readonly Question[],
  platform: Platform,
): AttemptRecord {
  const startedAt = new Date(platform.now()).toISOString();
  const examHosts = mode === 'exam' ? examHostsFor(seed, questions.length) : [];
  return {
    format: FORMAT_VERSION,
    id: newAttemptId(startedAt, platform),
    mode,
    title,
    seed,
    release: CURRENT_RELEASE.minor,
    startedAt,
    seconds: 0,
    limitSeconds: minutes === undefined ? undefined : Math.ceil(minutes * 60),
    paused: false,
    current: 0,
    tasks: questions.map((question, index) => newTask(question, examHosts[index])),
  };
}

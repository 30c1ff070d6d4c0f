// Worlds in which nothing is asked, posed as questions so that they open and replay as any task does.
import type { Release } from '../../releases/index.ts';
import { ADDON_NAMES } from '../../world/addons/index.ts';
import { FIRST_HOST, JUMP_HOST } from '../../world/layout.ts';
import type { Question } from '../bank/question.ts';

export function sandboxQuestion(release?: Release): Question {
  const place = { domain: '', competency: '', topic: '' };
  return {
    summary: { id: 'sandbox', title: 'Sandbox', kind: 'task', ...place, difficulty: 1, minutes: 0, examSize: false },
    seed: 0,
    release,
    text: 'A free shell on the standard cluster, with the add-ons. Nothing here is graded or kept.',
    host: FIRST_HOST,
    addons: ADDON_NAMES,
    setups: [],
    checks: [],
    checksDigest: 0,
    hints: [],
    solution: '',
    explanation: '',
    walkthrough: [],
    right: [],
    wrong: [],
    equivalent: [],
  };
}

/** Its topic is the lesson, so that `learn` opens the whole of it. */
export function lessonQuestion(lesson: string): Question {
  const sandbox = sandboxQuestion();
  return { ...sandbox, summary: { ...sandbox.summary, topic: lesson } };
}

/** The exam's `base`, with no cluster behind it. */
export function baseQuestion(): Question {
  const cluster = { hosts: { [FIRST_HOST]: { role: 'bare' as const } } };
  return { ...sandboxQuestion(), host: JUMP_HOST.hostname, viaJumpHost: true, addons: [], cluster };
}

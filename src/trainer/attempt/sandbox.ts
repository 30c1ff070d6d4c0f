import type { Release } from '../../releases/index.ts';
import { ADDON_NAMES } from '../../world/addons/index.ts';
import { FIRST_HOST } from '../../world/layout.ts';
import type { Question } from '../bank/question.ts';

/** The sandbox is an attempt at a question that asks nothing, and is never stored. */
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
    hints: [],
    solution: '',
    explanation: '',
    right: [],
    wrong: [],
  };
}

// Hand-picked wrong answers always miss some, so these are made from each solution and from a list of shortcuts.
import type { Question } from '../bank/question.ts';
import type { TaskResult } from '../history/records.ts';
import { answerOn } from '../stage/answer.ts';
import type { Stage } from '../stage/stage.ts';
import { fingerprintOf } from './fingerprint.ts';
import { type MadeAnswer, mutantsOf } from './mutants.ts';
import { shortcutsFor } from './shortcuts.ts';

/** `same` left just what the solution does; `equivalent` is listed in the question, with the reason. */
export type Verdict = 'caught' | 'same' | 'equivalent' | 'missed';

export interface MarksProof {
  tried: { kind: MadeAnswer['kind']; verdict: Verdict }[];
  /** Whether any mutant or wrong answer got some points, but not all. */
  hasPartialScore: boolean;
  problems: string[];
}

const isPartial = ({ score, max }: TaskResult): boolean => score > 0 && score < max;

/** Doing what a task forbids, or breaking what worked, costs at least half. */
function lightGuards({ checks, max }: TaskResult): string[] {
  const light = checks.filter(({ penalty }) => penalty !== undefined && penalty < max / 2);
  return light.map(({ title, penalty }) => `the guard "${title}" costs ${penalty} of ${max}, which is less than half`);
}

/** Tries the mutants and shortcuts of one variant. */
export async function proveMarks(question: Question, open: () => Promise<Stage>): Promise<MarksProof> {
  const solved = await open();
  const { commands, result: full } = await answerOn(solved, question.solution);
  const { start, view } = solved.scene();
  const shortcuts = shortcutsFor(question, start, view);
  const proof: MarksProof = { tried: [], hasPartialScore: false, problems: lightGuards(full) };

  function verdictOn({ name }: MadeAnswer, stage: Stage, { score, max }: TaskResult): Verdict {
    if (score < max) return 'caught';
    if (question.equivalent.some(({ answer }) => name.startsWith(answer))) return 'equivalent';
    return fingerprintOf(stage.world, question.text) === fingerprintOf(solved.world, question.text) ? 'same' : 'missed';
  }

  for (const made of [...mutantsOf(question.text, question.solution, commands), ...shortcuts]) {
    const stage = await open();
    const { result } = await answerOn(stage, made.script);
    const verdict = verdictOn(made, stage, result);
    proof.tried.push({ kind: made.kind, verdict });
    proof.hasPartialScore ||= made.kind === 'mutant' && isPartial(result);
    if (result.fault !== undefined)
      proof.problems.push(`the ${made.kind} "${made.name}" meets a fault: ${result.fault}`);
    if (verdict === 'missed') proof.problems.push(`the ${made.kind} "${made.name}" gets full marks`);
  }
  for (const { script } of question.wrong) {
    proof.hasPartialScore ||= isPartial((await answerOn(await open(), script)).result);
  }
  return proof;
}

import { range } from 'es-toolkit';
import { messageOf } from '../../base/text.ts';
import type { QuestionSource, QuestionSummary } from '../bank/bank.ts';
import type { WrongAnswer } from '../bank/format.ts';
import { instantiate, type Question } from '../bank/question.ts';
import { coveringSeeds } from '../bank/variants.ts';
import { correctIndexes } from '../grader/choice.ts';
import { detailOf } from '../grader/report.ts';
import type { TypedCommand } from '../habits/calls.ts';
import { tipsFor } from '../habits/tips.ts';
import type { CheckResult, TaskResult } from '../history/records.ts';
import { type MarksProof, proveMarks } from '../marks/prove-marks.ts';
import { PHASES } from '../walkthrough/step.ts';
import { type WalkedStep, walkThrough } from '../walkthrough/walk.ts';
import { answerOn } from './answer.ts';
import { openStage, type Stage } from './stage.ts';

/** Any fixed time would do; it makes a failure repeatable. */
export const START_TIME = Date.parse('2026-03-02T09:00:00Z');
const FIRST_MIXED_SEED = 1000;
const LEAST_WRONG_ANSWERS = 2;
const OUTPUT_LINES_SHOWN = 6;
/** An answer that the simulator could not even run proves nothing, least of all a wrong one. */
export const UNRUNNABLE = /^.*(not simulated: |: command not found|a script has no editor).*$/m;

export interface ProofRequest {
  summary: QuestionSummary;
  source: QuestionSource;
  /** How many seeds to try beyond those that cover every cause and value. */
  mixes: number;
  /** Tries mutants and shortcuts, in place of all else. */
  marks?: boolean;
}

export interface Proof {
  id: string;
  /** How many worlds it took. */
  runs: number;
  problems: string[];
  tried: MarksProof['tried'];
}

type Judge = (result: TaskResult) => string[];

export function mixedSeeds(count: number): number[] {
  return range(FIRST_MIXED_SEED, FIRST_MIXED_SEED + count);
}

function describe(check: CheckResult): string {
  return `"${check.title}": ${detailOf(check)}`;
}

const fullMarks: Judge = ({ checks }) =>
  checks.filter(({ passed }) => !passed).map((check) => `fails ${describe(check)}`);

function caughtBy({ fails }: WrongAnswer): Judge {
  return ({ checks }) =>
    checks.filter(({ title, passed }) => passed && fails.includes(title)).map((check) => `passes ${describe(check)}`);
}

async function tryAnswer(stage: Stage, label: string, script: string, judge: Judge): Promise<string[]> {
  return judged(label, await answerOn(stage, script), judge);
}

function judged(label: string, { result, output }: { result: TaskResult; output: string }, judge: Judge): string[] {
  const obstacle = result.fault ?? UNRUNNABLE.exec(output)?.[0];
  const problems = obstacle === undefined ? judge(result) : [`cannot be judged: ${obstacle}`];
  if (problems.length === 0) return [];
  const tail = output.trimEnd().split('\n').filter(Boolean).slice(-OUTPUT_LINES_SHOWN);
  return [[`${label} ${problems.join('\n  and ')}`, ...tail.map((line) => `  | ${line}`)].join('\n')];
}

function typedCommandOf({ prompt, command, output, edit }: WalkedStep): TypedCommand {
  return { prompt, text: command, output, hasFailed: false, seconds: 0, edits: edit ? [edit] : [] };
}

/** One of the bank's must also be the quick way. */
async function tryWalkthrough(stage: Stage, isBuiltIn: boolean): Promise<string[]> {
  const { steps, problems } = await walkThrough(stage);
  await stage.allowGrace();
  const output = steps.map((step) => step.output).join('');
  const result = stage.grade();
  const tips = isBuiltIn ? tipsFor(steps.map(typedCommandOf), result) : [];
  return [
    ...problems.map((problem) => `the walkthrough's ${problem}`),
    ...judged('the walkthrough', { result, output }, fullMarks),
    ...tips.map(({ title, instead }) => `the walkthrough earns a tip: ${title}. ${instead}`),
  ];
}

/** A task of the bank teaches all three phases, and what to see before and after the fix. */
function missingSteps({ summary, walkthrough }: Question): string[] {
  if (summary.kind === 'concept') return [];
  if (walkthrough.length === 0) return ['needs a `walkthrough`'];
  return PHASES.flatMap((phase) => {
    const isThere = walkthrough.some((step) => step.phase === phase && (phase === 'fix' || step.tells !== undefined));
    return isThere ? [] : `the walkthrough needs a \`${phase}\` step${phase === 'fix' ? '' : ' with `tells`'}`;
  });
}

function untouchedProblems(stage: Stage): string[] {
  const { fault, checks } = stage.grade();
  if (fault !== undefined) return [fault];
  if (stage.options) return correctIndexes(stage.options).length > 0 ? [] : ['no option is correct'];
  return checks.flatMap((check) => {
    const isGuard = check.penalty !== undefined;
    if (check.passed === isGuard) return [];
    return [`untouched, it ${isGuard ? 'breaks the guard' : 'passes'} ${describe(check)}`];
  });
}

function missingAnswers({ summary, solution, right, wrong }: Question): string[] {
  if (summary.kind === 'concept') return [];
  const problems = right.some((script) => script.trim() !== solution.trim())
    ? []
    : ['needs a different `right` answer'];
  return wrong.length >= LEAST_WRONG_ANSWERS
    ? problems
    : [...problems, `needs ${LEAST_WRONG_ANSWERS} \`wrong\` answers`];
}

/** The solution is tried at every seed; the other answers only where `inFull`, as each needs a world of its own. */
async function proveVariant(question: Question, inFull: boolean, open: () => Promise<Stage>): Promise<string[]> {
  const stage = await open();
  await stage.allowGrace();
  const problems = untouchedProblems(stage);
  if (stage.setupFault) return problems;
  problems.push(...(await tryAnswer(stage, 'the solution', stage.solution, fullMarks)));
  if (!inFull) return problems;
  problems.push(...missingAnswers(question));
  for (const [index, script] of question.right.entries()) {
    problems.push(...(await tryAnswer(await open(), `right[${index}]`, script, fullMarks)));
  }
  for (const [index, answer] of question.wrong.entries()) {
    problems.push(...(await tryAnswer(await open(), `wrong[${index}]`, answer.script, caughtBy(answer))));
  }
  return problems;
}

async function proveAnswers(question: Question, inFull: boolean, open: () => Promise<Stage>): Promise<string[]> {
  const isBuiltIn = !question.summary.isOwn;
  const problems = await proveVariant(question, inFull, open);
  if (question.walkthrough.length > 0) problems.push(...(await tryWalkthrough(await open(), isBuiltIn)));
  if (isBuiltIn && inFull) problems.push(...missingSteps(question));
  return problems;
}

/** Tries every cause and every value of a param at least once, and all the answers once for each cause. */
export async function proveQuestion({ summary, source, mixes, marks }: ProofRequest): Promise<Proof> {
  const proof: Proof = { id: summary.id, runs: 0, problems: [], tried: [] };
  const causesSeen = new Set<string | undefined>();
  let isAllOrNothing = marks && summary.examSize && !source.onePart;
  try {
    for (const seed of [...coveringSeeds(source), ...mixedSeeds(mixes)]) {
      const question = instantiate(summary, source, seed);
      const inFull = !causesSeen.has(question.cause);
      causesSeen.add(question.cause);
      const open = (): Promise<Stage> => {
        proof.runs++;
        return openStage(question, START_TIME);
      };
      const ofMarks = marks && inFull && summary.kind === 'task' ? await proveMarks(question, open) : undefined;
      const problems = marks ? (ofMarks?.problems ?? []) : await proveAnswers(question, inFull, open);
      proof.tried.push(...(ofMarks?.tried ?? []));
      isAllOrNothing &&= !ofMarks?.hasPartialScore;
      const place = `seed ${seed}${question.cause ? ` (${question.cause})` : ''}`;
      proof.problems.push(...problems.map((problem) => `${place}: ${problem}`));
    }
    if (isAllOrNothing)
      proof.problems.push('it is of exam size, and no mutant or wrong answer gets a part of its points');
  } catch (error) {
    proof.problems.push(messageOf(error));
  }
  return proof;
}

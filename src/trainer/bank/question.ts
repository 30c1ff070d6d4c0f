import { isObject } from '../../base/json.ts';
import { fnv32, Random } from '../../base/random.ts';
import { CURRENT_RELEASE, type Release } from '../../releases/index.ts';
import type { ClusterLayout } from '../../world/layout.ts';
import type { Check } from '../grader/checks.ts';
import { joinSteps, type WalkthroughStep } from '../walkthrough/step.ts';
import type { Bank, QuestionSource, QuestionSummary } from './bank.ts';
import { findQuestion } from './create-bank.ts';
import { FieldError, parseFields } from './field-error.ts';
import { causeSchema, commonSchema, type EquivalentAnswer, type Option, type WrongAnswer } from './format.ts';
import { coveringSeeds, type Variant, variantOf } from './variants.ts';
import { requireSupportedSkew } from './world-fields.ts';

/** A question at one seed. */
export interface Question {
  summary: QuestionSummary;
  seed: number;
  /** The release that its world follows; the current one by default. */
  release?: Release | undefined;
  /** The name of the cause that the seed picked. */
  cause?: string | undefined;
  text: string;
  host: string;
  addons: readonly string[];
  cluster?: ClusterLayout | undefined;
  /** Seconds that the cluster gets to catch up with the learner's last command. */
  grace?: number | undefined;
  /** Whether the learner starts on a host without kubectl, as in the exam. */
  viaJumpHost?: boolean;
  /** Each is typed into a shell of its own. */
  setups: string[];
  /** What follows the set-ups in the world where the learner's scripts are run. */
  later?: string | undefined;
  checks: Check[];
  /** Changes when anything does that decides the marks. */
  checksDigest: number;
  options?: Option[] | undefined;
  hints: string[];
  /** Empty for a concept question, whose answer follows from its options. */
  solution: string;
  explanation: string;
  /** Empty for a concept question, and where a learner's own question has none. */
  walkthrough: WalkthroughStep[];
  right: string[];
  wrong: WrongAnswer[];
  equivalent: EquivalentAnswer[];
  /** Workloads that a right answer may stop, beside those that the task names. Where absent, it may stop any. */
  mayBreak?: readonly string[] | undefined;
}

function requireParts({ summary, options, checks, solution, explanation, wrong }: Question): void {
  if (summary.kind === 'concept') {
    if (!options) throw new FieldError(['options'], 'is missing');
    if (checks.length > 0 || solution) throw new FieldError(['kind'], 'a concept has no checks and no solution');
    return;
  }
  if (options) throw new FieldError(['options'], 'needs `kind: concept`');
  if (!checks.some(({ points }) => points > 0)) throw new FieldError(['checks'], 'needs a check with points');
  if (!solution) throw new FieldError(['solution'], 'is missing');
  if (!explanation) throw new FieldError(['explanation'], 'is missing');
  const titles = checks.map(({ title }) => title);
  const repeated = titles.find((title, index) => titles.indexOf(title) !== index);
  if (repeated) throw new FieldError(['checks'], `two checks have the title "${repeated}"`);
  const stray = wrong.flatMap(({ fails }) => fails).find((title) => !titles.includes(title));
  if (stray) throw new FieldError(['wrong'], `no check has the title "${stray}"`);
}

function present(...parts: (string | undefined)[]): string[] {
  return parts.filter((part) => part !== undefined);
}

function digestOfChecks({ common, cause }: Variant): number {
  const parts = [common, cause?.fields].filter(isObject);
  return fnv32(
    JSON.stringify(
      parts.map(({ checks, options, grace, later }) => [checks, options, grace, ...(later ? [later] : [])]),
    ),
  );
}

/** Throws a FieldError. A cause adds to the common fields, but its solution and hints take their place. */
export function instantiate(
  summary: QuestionSummary,
  source: QuestionSource,
  seed: number,
  release = CURRENT_RELEASE,
): Question {
  const variant = variantOf(summary.id, source, seed, release);
  const common = parseFields(commonSchema, variant.common);
  const cause = variant.cause && parseFields(causeSchema, variant.cause.fields, ['causes', variant.cause.index]);
  const { options, shuffle } = common;
  const question: Question = {
    summary,
    seed,
    release,
    cause: cause?.name,
    text: common.task,
    host: common.host,
    addons: common.addons,
    cluster: common.cluster,
    grace: common.grace,
    setups: present(common.setup, cause?.setup),
    later: common.later,
    checks: [...common.checks, ...(cause?.checks ?? [])],
    checksDigest: digestOfChecks(variant),
    options: options && shuffle && seed > 0 ? new Random(`${summary.id}/${seed}`).shuffled(options) : options,
    hints: cause?.hints.length ? cause.hints : common.hints,
    solution: cause?.solution ?? common.solution ?? '',
    explanation: present(cause?.explanation, common.explanation).join('\n\n'),
    walkthrough: joinSteps(common.walkthrough, cause?.walkthrough ?? []),
    right: [...common.right, ...(cause?.right ?? [])],
    wrong: [...common.wrong, ...(cause?.wrong ?? [])],
    equivalent: [...common.equivalent, ...(cause?.equivalent ?? [])],
    mayBreak: common.mayBreak ?? (summary.isOwn ? undefined : []),
  };
  requireParts(question);
  requireSupportedSkew(question.cluster ?? {}, release);
  return question;
}

export function questionAt(bank: Bank, id: string, seed: number, release?: Release): Question {
  return instantiate(findQuestion(bank, id), bank.source(id), seed, release);
}

/** Throws a FieldError where any cause or value makes a question that is not well formed. */
export function validateQuestion(summary: QuestionSummary, source: QuestionSource): void {
  for (const seed of coveringSeeds(source)) instantiate(summary, source, seed);
}

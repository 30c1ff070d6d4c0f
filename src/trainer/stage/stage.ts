import { SECOND } from '../../base/clock.ts';
import { capitalized, messageOf } from '../../base/text.ts';
import type { Program } from '../../shell/program.ts';
import { createWorld, type World } from '../../world/world.ts';
import type { Option } from '../bank/format.ts';
import type { Question } from '../bank/question.ts';
import { bystandersOf } from '../grader/bystanders.ts';
import { correctIndexes, formatChoice, gradeChoice } from '../grader/choice.ts';
import { gradeChecks } from '../grader/grade.ts';
import { type Scene, snapshotOf } from '../grader/scene.ts';
import type { OptionRecord, TaskResult } from '../history/records.ts';
import { worldWithPast } from './past.ts';
import { scriptTrials } from './script-trials.ts';
import { areStartingUp, awaitStartUps } from './start-ups.ts';
import { type ScriptOptions, typeScript } from './typed-script.ts';

/** A fresh world with a question set up in it. */
export interface Stage {
  readonly question: Question;
  readonly world: World;
  /** A concept question's options, with the predictions worked out. */
  readonly options: OptionRecord[] | undefined;
  /** For a concept question, the letters of the correct options. */
  readonly solution: string;
  /** Why the set-up did not run cleanly. */
  readonly setupFault: string | undefined;
  /** Takes note of a fault of the trainer in one of the learner's commands. */
  noteFault(error: unknown): void;
  /** Whether `allowGrace` would let time pass. */
  needsGrace(): boolean;
  /** Before the final grading, lets Pods start and back-offs run out, so that a right answer needs no waiting. */
  allowGrace(): Promise<void>;
  /** Runs the scripts that the checks ask about, outside this world. `allowGrace` ends with it. */
  runScripts(): Promise<void>;
  /** What a probe may look at, as it is now. */
  scene(): Scene;
  grade(chosen?: readonly number[]): TaskResult;
}

/** `COMMAND | remember NAME` keeps a value from the cluster, out of the learner's reach, for a check to compare with. */
function rememberInto(remembered: Map<string, string>): Program {
  return {
    name: 'remember',
    async run({ args: [name], stdin, err }): Promise<number> {
      const text = stdin.isTerminal ? '' : await stdin.read();
      if (name && text.trim()) remembered.set(name, text);
      else err('remember: needs a name, and some text piped in\n');
      return name && text.trim() ? 0 : 1;
    },
  };
}

async function setUp(world: World, { setups }: Question, options: ScriptOptions): Promise<string | undefined> {
  for (const script of setups) {
    const failure = (await typeScript(world, script, options)).commands.find(({ hasFailed }) => hasFailed);
    if (!failure) continue;
    return `the set-up failed at \`${failure.text.split('\n')[0]}\`: ${failure.output.trim().replaceAll('\n', ' ')}`;
  }
  return undefined;
}

function settleOption({ text, correct, why }: Option, scene: Scene): OptionRecord {
  if (typeof correct === 'boolean') return { text, correct, why: why ?? '' };
  const { passed, found, nearMiss } = correct(scene);
  const finding = `${capitalized(found)}. ${nearMiss ?? ''}`.trim();
  return { text, correct: passed, why: why ?? finding };
}

async function laterWorld(question: Question, later: string, startTime: number, hasPast: boolean): Promise<World> {
  const { world, setupFault } = await openStage(
    { ...question, setups: [...question.setups, later] },
    startTime,
    hasPast,
  );
  if (setupFault) throw new Error(setupFault);
  return world;
}

/** @param hasPast False to replay a journal whose cluster was made at its start time. */
export async function openStage(question: Question, startTime: number, hasPast = true): Promise<Stage> {
  const { seed, release, addons, host, checks, cluster, viaJumpHost } = question;
  const plan = { seed, release, startTime, addons, cluster, jumpHost: viaJumpHost };
  const past = hasPast ? await worldWithPast(plan) : undefined;
  const world = past?.world ?? (await createWorld(plan));
  const remembered = new Map<string, string>();
  const setupFault = await setUp(world, question, {
    programs: [rememberInto(remembered)],
    betweenCommands: past?.betweenCommands,
  });
  await past?.end();
  const { view, machines, clock } = world;
  const start = snapshotOf(view);
  const { runScripts, trialOf } = scriptTrials({
    later: question.later,
    ask: () => gradeChecks(checks, scene()),
    openWorld: (later) => laterWorld(question, later, startTime, hasPast),
  });
  const scene = (): Scene => ({ world, view, machines, now: clock.now(), start, host, remembered, trialOf });
  const options = question.options?.map((option) => settleOption(option, scene()));
  const { text, mayBreak } = question;
  const bystanders = mayBreak ? bystandersOf(start, { text, mayBreak }) : [];
  let commandFault: string | undefined;

  return {
    question,
    world,
    options,
    solution: options ? formatChoice(correctIndexes(options)) : question.solution,
    setupFault,
    scene,
    runScripts,
    noteFault(error): void {
      commandFault ??= `a command met a fault: ${messageOf(error).split('\n')[0]}`;
    },
    needsGrace: () => Boolean(question.grace) || areStartingUp(view, start),
    async allowGrace(): Promise<void> {
      await awaitStartUps(world, start);
      if (question.grace) await world.advanceTo(clock.now() + question.grace * SECOND);
      await runScripts();
    },
    grade(chosen): TaskResult {
      const result = options ? gradeChoice(options, chosen) : gradeChecks(checks, scene(), bystanders);
      // Full marks won in spite of a faulty command are kept.
      const fault = setupFault ?? result.fault ?? (result.score < result.max ? commandFault : undefined);
      return { ...result, fault };
    },
  };
}

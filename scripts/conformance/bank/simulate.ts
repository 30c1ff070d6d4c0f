import { SECOND } from '../../../src/base/clock.ts';
import { linesOf } from '../../../src/shell/bytes.ts';
import type { Program } from '../../../src/shell/program.ts';
import { createScriptTerminal } from '../../../src/shell/script-terminal.ts';
import type { LineResult, Terminal } from '../../../src/shell/terminal.ts';
import { snapshotOf } from '../../../src/trainer/grader/scene.ts';
import { worldWithPast } from '../../../src/trainer/stage/past.ts';
import { awaitStartUps } from '../../../src/trainer/stage/start-ups.ts';
import { typeScript } from '../../../src/trainer/stage/typed-script.ts';
import { FIRST_HOST } from '../../../src/world/layout.ts';
import type { World } from '../../../src/world/world.ts';
import type { Facts } from './facts.ts';
import { type Footprint, trackFootprint } from './footprint.ts';
import type { Lister } from './object-facts.ts';
import { observerOf, type Side } from './observe.ts';
import type { Run } from './runs.ts';
import { ADMIN_KUBECTL } from './shell-facts.ts';

const START_TIME = Date.parse('2026-03-02T09:00:00Z');
const LIST_FILES = 'find /home/student /opt /tmp /srv -maxdepth 2';

const remember: Program = {
  name: 'remember',
  run: async ({ stdin }) => ((await stdin.read()).trim() ? 0 : 1),
};

export interface TypedCommand {
  text: string;
  status: number;
  /** At a glance, once the command has taken effect. */
  facts: Facts;
}

/** The set-up, or the solution. */
export interface SimulatedPhase {
  host: string;
  /** Each list is typed into a shell of its own. */
  shells: TypedCommand[][];
  /** What the learner meets, or what is graded. */
  facts: Facts;
}

export interface Simulation {
  setUp: SimulatedPhase;
  solution: SimulatedPhase;
  footprint: Footprint;
}

function sideOf(world: World, { usesHosts }: Run): Side {
  const shell: Side['shell'] = async (host, script) => (await typeScript(world, script, { host, user: 'root' })).output;
  return {
    shell,
    async objects(): Promise<Lister | undefined> {
      const ask = `${ADMIN_KUBECTL} get namespace default -o name --request-timeout=3s`;
      const answers = !usesHosts || (await shell(FIRST_HOST, ask)).trim() === 'namespace/default';
      return answers ? (resource) => world.view.list(resource) : undefined;
    },
  };
}

/** The simulator's shell decides where each command ends. */
async function typeCommands(
  world: World,
  host: string,
  script: string,
  after: () => Promise<Facts>,
): Promise<TypedCommand[]> {
  const commands: TypedCommand[] = [];
  const lines: string[] = [];
  const typed = createScriptTerminal(script, () => {});
  const terminal: Terminal = {
    ...typed,
    async readLine(request): Promise<LineResult> {
      if (request.purpose === 'command' && lines.length > 0) {
        commands.push({ text: lines.splice(0).join('\n'), status: request.lastStatus ?? 0, facts: await after() });
      }
      const result = await typed.readLine(request);
      if (result.kind === 'line') lines.push(result.text);
      return result;
    },
  };
  await world.openShell({ host, terminal, programs: [remember] }).interact();
  await world.settle();
  return commands.filter(({ text }) => !/^\s*(#.*)?$/.test(text));
}

export async function simulate(run: Run): Promise<Simulation> {
  const { seed, release, setups, solution, host, grace = 0 } = run.question;
  const past = await worldWithPast({ seed, release, startTime: START_TIME, addons: [] });
  const { world } = past;
  const side = sideOf(world, run);
  const footprint = trackFootprint(world.view);
  const oldFiles = linesOf(await side.shell(FIRST_HOST, LIST_FILES));
  const { glance, inspect } = await observerOf(side, run);

  const setUpShells: TypedCommand[][] = [];
  for (const script of setups) {
    setUpShells.push(await typeCommands(world, FIRST_HOST, script, () => past.betweenCommands().then(glance)));
  }
  await past.end();
  const symptom = await inspect();

  const start = snapshotOf(world.view);
  const solutionShell = await typeCommands(world, host, solution, glance);
  await awaitStartUps(world, start);
  await world.advanceTo(world.clock.now() + grace * SECOND);
  const outcome = await inspect();

  const files = linesOf(await side.shell(FIRST_HOST, LIST_FILES));
  for (const file of files) if (!oldFiles.includes(file)) footprint.files.add(file);
  return {
    setUp: { host: FIRST_HOST, shells: setUpShells, facts: symptom },
    solution: { host, shells: [solutionShell], facts: outcome },
    footprint,
  };
}

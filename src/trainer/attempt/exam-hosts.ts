// As in the exam, each task has hosts of its own, and all are reached from `base`.
import { NotSimulated } from '../../base/not-simulated.ts';
import { Random } from '../../base/random.ts';
import { CURRENT_RELEASE } from '../../releases/index.ts';
import { parseOptions } from '../../shell/options.ts';
import type { Program } from '../../shell/program.ts';
import { JUMP_HOST, planHosts } from '../../world/layout.ts';
import type { Question } from '../bank/question.ts';
import { listed } from '../wording.ts';
import type { ProgramEvent } from './worlds/task-world.ts';

const SSH_OPTIONS = 'l= p= o= i= t T q n v A 4';
const SSH_FAILED = 255;
const USERS = ['student', 'root'];

/** A task's machines by their own names, which are also their nodes', each with the name that `base` knows it by. */
export type HostNames = ReadonlyMap<string, string>;

/** A different name, such as `cka4821`, for each task of an exam. */
export function examHostsFor(seed: number, count: number): string[] {
  const random = new Random(seed).fork('hosts');
  const names = new Set<string>();
  while (names.size < count) names.add(`cka${1000 + random.below(9000)}`);
  return [...names];
}

export function hostNamesOf({ host, cluster = {}, release = CURRENT_RELEASE }: Question, examHost: string): HostNames {
  const machines = planHosts(cluster, release).map(({ hostname }) => hostname);
  return new Map(machines.map((machine) => [machine, machine === host ? examHost : `${examHost}-${machine}`]));
}

/** Without a host name of its own, as in an exam that began in format 1, a task's world has its own `base`. */
export function posedInExam(question: Question, examHost: string | undefined): Question {
  const { host, text, solution, explanation } = question;
  if (!examHost) return { ...question, viaJumpHost: true, text: `First connect: \`ssh ${host}\`\n\n${text}` };
  const others = [...hostNamesOf(question, examHost).values()].filter((name) => name !== examHost);
  const connect =
    `First connect: \`ssh ${examHost}\` (that is \`${host}\`). ` +
    `Also from \`${JUMP_HOST.hostname}\`: ${listed(others.map((name) => `\`${name}\``))}.`;
  const nested =
    'The solution uses `ssh` from one machine to another. In an exam, `exit` to `base` first, and connect from ' +
    `there, as in \`ssh ${others[0]}\`.`;
  return {
    ...question,
    text: `${connect}\n\n${text}`,
    explanation: /\bssh /.test(solution) ? `${explanation.trimEnd()}\n\n${nested}` : explanation,
  };
}

/** Takes the place of `ssh` on a task's hosts. */
export const nestedSsh: Program = {
  name: 'ssh',
  run({ err }): number {
    err('ssh: nested ssh is not supported in the exam. Type `exit` to return to base, and connect from there.\n');
    return SSH_FAILED;
  },
};

/** `base` is a world of its own, so its `ssh` only asks the attempt to move the terminal to a task's world. */
export function baseLoginPrograms(hostsOfTasks: readonly HostNames[], emit: (event: ProgramEvent) => void): Program[] {
  const destinations = new Map(
    hostsOfTasks.flatMap((names, task) => [...names].map(([host, name]) => [name, { task, host }] as const)),
  );
  const ssh: Program = {
    name: 'ssh',
    run({ args, stdin, stdoutIsTerminal, user: caller, err }): number {
      const refuse = (message: string): number => {
        err(`${message}\n`);
        return SSH_FAILED;
      };
      const options = parseOptions(args, SSH_OPTIONS, true);
      const [target, ...command] = options.operands;
      if (target === undefined) return refuse('usage: ssh [-l user] [user@]host [command]');
      const [name = '', user = options.value('l') ?? caller.name] = target.split('@').reverse();
      const destination = destinations.get(name);
      if (!destination) return refuse(`ssh: Could not resolve hostname ${name}: Temporary failure in name resolution`);
      if (!USERS.includes(user)) return refuse(`${user}@${name}: Permission denied (publickey).`);
      if (!stdin.isTerminal || !stdoutIsTerminal) {
        throw new NotSimulated('ssh from base in a pipe or a redirection', `connect first, with ssh ${name}`);
      }
      emit({ kind: 'connect', ...destination, user, command: command.join(' ') });
      return 0;
    },
    complete: ({ args }) => (args.length === 0 ? [...destinations.keys()] : undefined),
  };
  const scp: Program = {
    name: 'scp',
    run(): never {
      throw new NotSimulated('scp on base', "connect to the task's host, and copy from there");
    },
  };
  return [ssh, scp];
}

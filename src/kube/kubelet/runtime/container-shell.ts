import type { Program, Time } from '../../../shell/program.ts';
import { createShell } from '../../../shell/shell.ts';
import type { Shell } from '../../../shell/shell-options.ts';
import type { Terminal } from '../../../shell/terminal.ts';
import type { ContainerHandle } from '../../api/node-agent.ts';
import { isBusyboxBased, shOf } from '../images/programs.ts';
import type { Surroundings } from '../surroundings.ts';
import { lackingProgram } from './lacking.ts';
import type { Launch, UnnumberedProcess } from './launch.ts';
import { type LoadBearer, Pacer, THINNING_NOTICE } from './pacer.ts';
import type { Processes } from './processes.ts';
import type { Task } from './tasks.ts';

const PID_STEP = 6;

/** What a shell needs of the container that it runs in. */
export interface Inside {
  run: LoadBearer & {
    launch: Launch;
    exit: unknown;
    hold(release: () => void): void;
    processes(): UnnumberedProcess[];
  };
  processes: Processes;
  surroundings: Surroundings;
}

function handleOf({ run, processes }: Inside, pacer: Pacer): ContainerHandle {
  const { pod, spec, image, hostname, address, ports, neighbours } = run.launch;
  return {
    pod,
    spec,
    hostname,
    address,
    isBusybox: isBusyboxBased(image),
    listen: (listener) => {
      const close = run.exit ? undefined : ports.open(listener);
      if (close) run.hold(close);
      return close;
    },
    processes: () =>
      [...neighbours(), ...run.processes()].map((process, index) => ({ ...process, pid: 1 + index * PID_STEP })),
    has: (command) => processes.isInstalled(command),
    install: (command) => processes.install(command),
    noteConnection: (targets) => pacer.noteConnection(targets),
  };
}

/** A script on the disk comes before a program of the image that the trainer lacks. */
function standIn({ run, processes }: Inside, command: string): Program | undefined {
  const { image, disk, env } = run.launch;
  if (!processes.isInstalled(command)) return undefined;
  const isScript = env.PATH?.split(':').some((folder) => disk.read(`${folder}/${command}`) !== undefined);
  return isScript ? undefined : lackingProgram(command, image);
}

/** With a task it is the container's own, and without one a visitor's. */
export function openShell(inside: Inside, terminal: Terminal, time: Time, task: Task | undefined): Shell {
  const { run, processes, surroundings } = inside;
  const { disk, user, hostname, cwd, env, image } = run.launch;
  const pacer = new Pacer(run, time.now, () => terminal.write(`${THINNING_NOTICE}\n`, 'stderr'));
  // The shell settles after each program.
  const settle = (): Promise<void> => {
    pacer.noteProgram();
    return time.settle();
  };
  return createShell({
    files: disk.open(),
    user,
    hostname,
    terminal,
    time: { now: time.now, sleep: time.sleep, settle },
    cwd,
    env,
    sh: shOf(image),
    longRunning: task !== undefined,
    paceLoop: () => pacer.beginLoop(),
    standIn: (command) => standIn(inside, command),
    programs: [...surroundings.programsFor(handleOf(inside, pacer)), ...processes.programs(task)],
    isInstalled: (command) => processes.isInstalled(command),
    onFault: (error) => surroundings.tasks.noteFault(error),
  });
}

import type { Call } from '../command-line/command.ts';
import type { Flags } from '../command-line/flags.ts';
import { explaining, KubeadmError } from './kubeadm-error.ts';
import { defineCommand, type KubeadmCommand, type Session } from './session.ts';

/** A step of a longer command, which can also be run alone or skipped. */
export interface Phase<Run> {
  name: string;
  summary: string;
  /** Runs before its parts. */
  run?(run: Run): void | Promise<void>;
  parts?: readonly Phase<Run>[];
}

export async function runPhases<Run>(
  phases: readonly Phase<Run>[],
  run: Run,
  skipped: readonly string[] = [],
  parent = '',
): Promise<void> {
  const known = phases.flatMap(({ name, parts = [] }) => [name, ...parts.map((part) => `${name}/${part.name}`)]);
  const unknown = parent ? undefined : skipped.find((name) => !known.includes(name));
  if (unknown) throw new KubeadmError(`invalid phase name: ${unknown}`);
  for (const phase of phases) {
    const name = parent + phase.name;
    if (skipped.includes(name)) continue;
    await explaining(`error execution phase ${name}`, () => phase.run?.(run));
    await runPhases(phase.parts ?? [], run, skipped, `${name}/`);
  }
}

/** The `phase` subcommand, with a command for each phase and for each of its parts. */
export function phaseCommand<Run, Declared extends Flags>(
  phases: readonly Phase<Run>[],
  flags: Declared,
  prepare: (session: Session, call: Call<Declared>) => Run | Promise<Run>,
): KubeadmCommand {
  const runner = (name: string, summary: string, phase: Phase<Run>): KubeadmCommand =>
    defineCommand({
      name,
      summary,
      flags,
      run: async (session, call) => runPhases([phase], await prepare(session, call)),
    });
  const commandFor = (phase: Phase<Run>): KubeadmCommand => {
    const { name, summary, parts } = phase;
    if (!parts) return runner(name, summary, phase);
    const each = parts.map((part) => runner(part.name, part.summary, { name, summary, parts: [part] }));
    return defineCommand({
      name,
      summary,
      subcommands: [runner('all', 'Run all the parts of this phase', phase), ...each],
    });
  };
  return defineCommand({ name: 'phase', summary: 'Run one phase alone', subcommands: phases.map(commandFor) });
}

import type { CommandNode, ScriptNode } from 'just-bash';
import type { SignalOutcome } from '../shell-options.ts';

interface Trapping {
  traps: ReadonlyMap<string, string>;
}

/** Follows which shell or program is process 1 of a container, since the signal to stop goes to it alone. */
export class FirstProcess {
  /** It is in `wait`, the one command that a trap interrupts. */
  isWaiting = false;
  /** The action of a trap whose signal has come. */
  pendingTrap: string | undefined;
  /** A shell's state, or a program's name. Undefined until the next one starts. */
  #holder: Trapping | string | undefined;
  #lastCommand: CommandNode | undefined;

  is(shell: Trapping): boolean {
    return this.#holder === shell;
  }

  noteStart(process: Trapping | string): void {
    this.#holder ??= process;
  }

  /** With `exec`, what a shell starts next takes its place. */
  noteExec(shell: Trapping): void {
    if (this.is(shell)) this.#holder = undefined;
  }

  /** bash and ash run the last command of `-c` as if with `exec`, unless a trap needs the shell. */
  execsLastCommand(shell: Trapping, { statements }: ScriptNode): void {
    const last = statements.at(-1);
    const commands = last?.background ? undefined : last?.pipelines.at(-1)?.commands;
    if (this.is(shell) && commands?.length === 1) this.#lastCommand = commands[0];
  }

  noteCommand(shell: Trapping, node: CommandNode): void {
    if (node === this.#lastCommand && shell.traps.size === 0) this.noteExec(shell);
  }

  signal(name: string): SignalOutcome {
    if (typeof this.#holder === 'string') return { program: this.#holder };
    this.pendingTrap = this.#holder?.traps.get(name) || undefined;
    return { isTrapped: this.#holder?.traps.has(name), endsWait: this.isWaiting && this.pendingTrap !== undefined };
  }
}

// A real bash that is typed into, one command at a time.
import { createInterface } from 'node:readline';
import { UNFINISHED } from '../case-script.ts';
import type { Host } from '../nodes/hosts.ts';

const AS_STUDENT = ['setpriv', '--reuid=student', '--regid=student', '--init-groups', 'env', '-C', '/home/student'];
const ENVIRONMENT = ['HOME=/home/student', 'USER=student', 'LANG=C.UTF-8'];
/** A script's `sleep` is cut short, since the caller waits for what it was for. */
const PREAMBLE = 'exec 2>&1; shopt -s expand_aliases; alias k=kubectl; sleep() { command sleep 2; }\n';
/** The lines after one of these are typed into the shell that it opens. */
const OPENS_A_SHELL = /^(ssh \S+|sudo -i)$/;
const END = /@@end@@(\d+)$/;
const LONGEST_COMMAND_MS = 180_000;

export interface RealShell {
  type(command: string): Promise<{ status: number; output: string }>;
  close(): void;
}

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

function startBash(host: Host, openers: string[]): RealShell {
  const command = openers.reduceRight((inner, opener) => `${opener} ${inner}`, 'bash');
  const child = host.start(...AS_STUDENT, ...ENVIRONMENT, 'sh', '-c', `exec ${command}`);
  const reader = createInterface({ input: child.stdout });
  const lines = reader[Symbol.asyncIterator]();
  // A shell that has ended shows as a command that never does.
  child.stdin.on('error', () => {});
  child.stdin.write(PREAMBLE);
  return {
    async type(text): ReturnType<RealShell['type']> {
      const timer = setTimeout(() => reader.close(), LONGEST_COMMAND_MS);
      child.stdin.write(`eval ${quoted(text)} </dev/null; echo "@@end@@$?"\n`);
      let output = '';
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        output += `${line.value}\n`;
        if (END.test(line.value)) break;
      }
      clearTimeout(timer);
      const status = END.exec(output.trimEnd())?.[1] ?? UNFINISHED;
      return { status: Number(status), output: output.trimEnd().replace(END, '') };
    },
    close: () => child.stdin.end(),
  };
}

export function openRealShell(host: Host): RealShell {
  const openers: string[] = [];
  const shells = [startBash(host, openers)];
  return {
    async type(command): ReturnType<RealShell['type']> {
      const opens = OPENS_A_SHELL.test(command);
      const leaves = command === 'exit' && openers.length > 0;
      if (opens) {
        openers.push(command);
        shells.push(startBash(host, openers));
      } else if (leaves) {
        openers.pop();
        shells.pop()?.close();
      }
      return (shells.at(-1) as RealShell).type(opens || leaves ? 'true' : command);
    },
    close(): void {
      for (const shell of shells) shell.close();
    },
  };
}

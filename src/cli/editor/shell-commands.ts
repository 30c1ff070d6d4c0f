// Takes the commands that an editor would give to a shell, and runs them on the simulated host.

import { readFileSync, writeFileSync } from 'node:fs';
import { escapeRegExp } from 'es-toolkit';
import * as z from 'zod/mini';
import { visibleOutput } from '../../ui/text/visible.ts';
import type { EditSession } from './launch.ts';
import { serveMailbox } from './mailbox.ts';
import readSupportFiles from './support-files.data.ts';

export const NO_SHELL = 'not simulated: a shell in the editor; use Ctrl-\\ t';

const Question = z.object({ command: z.string(), cwd: z.string(), stdin: z.string(), isOnScreen: z.boolean() });

/** How the editor's real paths read on the simulated host. */
interface Translation {
  command(text: string): string;
  cwd(real: string): string;
}

/** Vim ends a filter with redirections to temporary files of its own, which are real. */
function splitRedirections(text: string, temporary: string): { command: string; input?: string; output?: string } {
  const file = `(${escapeRegExp(temporary)}[\\w./\\\\-]+)`;
  const [, command = text, input, output] =
    new RegExp(`^(.*?)(?: < ${file})?(?: ?>${file} 2>&1)? *$`, 's').exec(text) ?? [];
  return { command, input, output };
}

/** Gives the program and the script that stand in for a shell, and the variables that the editor needs for them. */
export function serveCommands(
  session: EditSession,
  translate: Translation,
): { relay: string[]; env: Record<string, string> } {
  const temporary = session.folder.folder('tmp');
  serveMailbox(session, 'commands', async (json, signal) => {
    const question = Question.parse(json);
    const { command, input, output } = splitRedirections(question.command, temporary);
    if (command.trim() === '') return { fault: NO_SHELL };
    const stdin = input ? readFileSync(input, 'utf8') : question.stdin;
    const cwd = translate.cwd(question.cwd);
    const reply = await session.options.call({ kind: 'run', command: translate.command(command), cwd, stdin }, signal);
    if (reply.kind !== 'ran') return { fault: reply.kind === 'refused' ? reply.reason : reply.kind };
    if (output) writeFileSync(output, reply.output);
    const text = output ? '' : reply.output;
    return {
      status: reply.status,
      output: question.isOnScreen ? text.split('\n').map(visibleOutput).join('\n') : text,
    };
  });
  return {
    relay: [process.execPath, session.folder.file('shell-relay.cjs', readSupportFiles().relay)],
    env: { TMPDIR: temporary, TMP: temporary, TEMP: temporary },
  };
}

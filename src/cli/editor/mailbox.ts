import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../base/text.ts';
import type { EditSession } from './launch.ts';

const LOOK_INTERVAL = 20;

/**
 * Answers the questions that a program leaves in a folder, which takes nothing but files on any system. It renames
 * some JSON to NAME.ask and waits for NAME.answer. NAME.stop is its Ctrl-C. A fault is answered as `{ fault }`.
 */
export function serveMailbox(
  session: EditSession,
  name: string,
  answer: (question: unknown, signal: AbortSignal) => Promise<object>,
): void {
  const folder = session.folder.folder(name);
  const open = new Map<string, AbortController>();

  async function serve(letter: string): Promise<void> {
    const stopping = new AbortController();
    open.set(letter, stopping);
    const text = readFileSync(`${letter}.ask`, 'utf8');
    rmSync(`${letter}.ask`);
    let reply: object;
    try {
      reply = await answer(JSON.parse(text), stopping.signal);
    } catch (error) {
      reply = { fault: messageOf(error) };
    }
    open.delete(letter);
    writeFileSync(`${letter}.draft`, JSON.stringify(reply));
    renameSync(`${letter}.draft`, `${letter}.answer`);
  }

  session.every(LOOK_INTERVAL, () => {
    for (const [letter, stopping] of open) if (existsSync(`${letter}.stop`)) stopping.abort();
    for (const file of readdirSync(folder).filter((each) => each.endsWith('.ask'))) {
      serve(path.join(folder, path.basename(file, '.ask'))).catch((error) =>
        session.options.onNotice(messageOf(error)),
      );
    }
  });
}

// Answers the questions of files.vim. A file's text passes through a real file, which vim reads and writes as any other.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { LIMITS } from '../../../base/limits.ts';
import { WRITE_MODES } from '../../../shell/terminal.ts';
import type { EditSession } from '../launch.ts';
import { serveMailbox } from '../mailbox.ts';
import { safeVimSettings } from '../safe-settings.ts';
import type { Mirror } from './mirror.ts';

const Question = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['open', 'read', 'source']), name: z.string() }),
  z.object({ kind: z.literal('write'), name: z.string(), mode: z.enum(WRITE_MODES), opened: z.string() }),
]);

export function serveFiles(session: EditSession, mirror: Mirror): void {
  const { call } = session.options;
  const exchange = session.folder.file('text', '');
  /** What each file held when vim last opened or wrote it. */
  const known = new Map<string, string>();

  async function read(path: string, isOpened: boolean): Promise<object> {
    const reply = await call({ kind: 'read', path });
    if (reply.kind !== 'file') return reply;
    writeFileSync(exchange, reply.content);
    if (isOpened) known.set(path, reply.content);
    return { kind: 'file', isWritable: reply.isWritable };
  }

  async function source(path: string): Promise<object> {
    const reply = await call({ kind: 'read', path });
    return reply.kind === 'file' ? { kind: 'settings', ...safeVimSettings(path, reply.content) } : reply;
  }

  /** @param opened The path that the buffer was opened from, which alone may be replaced without a `!`. */
  async function write(path: string, mode: (typeof WRITE_MODES)[number], opened: string): Promise<object> {
    if (statSync(exchange).size > LIMITS.fileBytes) return { kind: 'refused', reason: 'File too large' };
    const content = readFileSync(exchange, 'utf8');
    const found = mode === 'replace' ? await call({ kind: 'read', path }) : undefined;
    if (found?.kind === 'file' && path !== opened) return { kind: 'exists' };
    if (found?.kind === 'file' && found.content !== known.get(path)) return { kind: 'changed' };
    const reply = await call({ kind: 'write', path, content, mode });
    if (reply.kind !== 'written') return reply;
    if (path === opened || !known.has(path)) known.set(path, reply.after);
    return { kind: 'written' };
  }

  async function answer(question: z.infer<typeof Question>, path: string): Promise<object> {
    if (question.kind === 'write') return write(path, question.mode, question.opened);
    if (question.kind === 'source') return source(path);
    return read(path, question.kind === 'open');
  }

  serveMailbox(session, 'files', async (json) => {
    const question = Question.parse(json);
    const path = mirror.simulatedPathOf(question.name);
    return { ...(await answer(question, path)), path, inMirror: mirror.realPathOf(path) };
  });
}

import { type ParseArgsConfig, parseArgs } from 'node:util';
import { messageOf } from '../../base/text.ts';
import type { Bank } from '../bank/bank.ts';
import { RequestError } from '../errors.ts';
import type { Scene } from '../grader/scene.ts';

/** A world that may be looked at, and must not be changed. */
export type WorldView = Scene['world'];

export interface ToolContext {
  world: WorldView;
  bank(): Bank;
  /** That of the task on screen. */
  topic?: string | undefined;
}

/** A command that the trainer adds to the learner's shell, and that only reads. */
export interface Tool {
  name: string;
  /** Its arguments, as help shows them. */
  operands: string;
  summary: string;
  /** Help is recorded when it is taken, and is not there in drills and exams. */
  isHelp: boolean;
  /** Refuses with a RequestError. */
  answer(args: readonly string[], context: ToolContext): Promise<Answer>;
}

export interface Answer {
  text: string;
  /** Markdown, which is read in a pager. */
  isPage?: boolean;
}

export interface Arguments {
  operands: string[];
  flags: Readonly<Record<string, unknown>>;
}

export function parseArguments(args: readonly string[], options: ParseArgsConfig['options']): Arguments {
  try {
    const { positionals, values } = parseArgs({ args: [...args], options, allowPositionals: true });
    return { operands: positionals, flags: values };
  } catch (error) {
    throw new RequestError(messageOf(error).split(/\.\s/)[0]);
  }
}

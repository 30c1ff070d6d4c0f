#!/usr/bin/env node
import { CommanderError } from 'commander';
import { messageOf } from '../base/text.ts';
import { RequestError } from '../trainer/errors.ts';
import { createProgram } from './program.ts';

const WRONG_USAGE = 2;
const FAULT = 70;

function report(error: unknown): number {
  // Commander has printed its own line.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  const isRequest = error instanceof RequestError;
  process.stderr.write(`cka-trainer: ${isRequest ? '' : 'fault of the trainer: '}${messageOf(error)}\n`);
  if (!isRequest && process.env.CKA_TRAINER_DEBUG) console.error(error);
  return isRequest ? WRONG_USAGE : FAULT;
}

// A reader such as `head` may leave early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : FAULT));

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

import { CommanderError } from 'commander';
import { messageOf } from '../base/text.ts';
import { RequestError } from '../trainer/errors.ts';
import { FAULT, WRONG_USAGE } from './exit-statuses.ts';
import { warn } from './output.ts';
import { createProgram } from './program.ts';

function report(error: unknown): number {
  // Commander has printed its own line.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  const isRequest = error instanceof RequestError;
  warn(`${isRequest ? '' : 'fault of the trainer: '}${messageOf(error)}`);
  if (!isRequest && process.env.CKA_TRAINER_DEBUG) console.error(error);
  return isRequest ? WRONG_USAGE : FAULT;
}

// A reader such as `head` may leave early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : FAULT));

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = report(error);
  });

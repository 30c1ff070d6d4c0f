// What can go wrong in a command, and how kubectl words it.

import { goQuote, joinErrors } from '../../base/go-format.ts';
import { ApiError, ConnectionError } from '../../kube/api/errors.ts';
import { PatchError } from '../../kube/api/patch/patch-error.ts';
import { FileError } from '../../shell/files.ts';
import { CommandLineError } from '../command-line/command.ts';
import { PrintError } from './printers/print-error.ts';

/** Printed after `error: `. */
export class KubectlError extends Error {}

/** kubectl asks for a name and a password where it has no other credentials. Nothing here answers. */
export class NoCredentialsError extends KubectlError {
  readonly prompt = 'Please enter Username: ';

  constructor() {
    super('EOF');
  }
}

/** Printed as it is. */
export class PlainError extends Error {}

/** The failures of a command that goes on to the next object after each. */
export class ErrorList extends Error {
  readonly errors: readonly Error[];

  constructor(errors: readonly Error[]) {
    super(joinErrors(errors.map(({ message }) => message)));
    this.errors = errors.flatMap((error) => (error instanceof ErrorList ? error.errors : [error]));
  }
}

const REPORTED = [
  KubectlError,
  PatchError,
  PlainError,
  ErrorList,
  ApiError,
  ConnectionError,
  PrintError,
  FileError,
  CommandLineError,
];

/** Whether real kubectl would report it too. Anything else, such as Ctrl-C or NotSimulated, is the shell's to handle. */
export function isReported(error: unknown): error is Error {
  return REPORTED.some((kind) => error instanceof kind);
}

export function throwAll(errors: readonly Error[]): void {
  if (errors.length > 0) throw errors.length === 1 ? errors[0] : new ErrorList(errors);
}

/** What could not be read comes after what was refused, and then counts as one failure. */
export function throwWithUnread(refusals: readonly Error[], unread: readonly Error[]): void {
  const isJoined = refusals.length > 0 && unread.length > 1;
  throwAll([...refusals, ...(isJoined ? [new PlainError(new ErrorList(unread).message)] : unread)]);
}

/** Runs the action, and gives its failure in place of throwing it. */
export function attempt<T>(action: () => T): T | Error {
  try {
    return action();
  } catch (error) {
    if (isReported(error)) return error;
    throw error;
  }
}

/** Runs the action, and reports its failure as plain text after the prefix, as many commands do with a refusal. */
export function prefixFailure<T>(prefix: string, action: () => T): T {
  const result = attempt(action);
  if (result instanceof Error) throw new KubectlError(prefix + result.message);
  return result;
}

/** Puts words before a failure. The server's refusal stays one, and a lost connection is left as it is. */
export function withLead(lead: string, error: Error): Error {
  if (error instanceof ConnectionError) return error;
  const message = lead + error.message;
  return error instanceof ApiError ? new ApiError(error.reason, message, error.details) : new KubectlError(message);
}

/** Runs a request, and says in its failure what was being done: `error when creating "a.yaml": ...`. */
export function withSource<T>(doing: string, source: string, action: () => T): T {
  const result = attempt(action);
  if (!(result instanceof Error)) return result;
  throw source ? withLead(`error when ${doing} ${goQuote(source)}: `, result) : result;
}

/** Fails with the message of the first rule that is broken. */
export function checkRules(rules: readonly [isBroken: unknown, message: string][]): void {
  const broken = rules.find(([isBroken]) => isBroken);
  if (broken) throw new KubectlError(broken[1]);
}

/** One problem stays on the line; several become a list. */
export function bulleted(prefix: string, problems: readonly string[]): string {
  const distinct = [...new Set(problems)];
  return prefix + (distinct.length === 1 ? distinct.join('') : distinct.map((each) => `\n* ${each}`).join(''));
}

function invalidText({ details: { kind = '', name = '', causes = [] }, message }: ApiError): string {
  const subject = kind || name ? `The ${kind} ${goQuote(name)} is invalid` : 'The request is invalid';
  const problems = causes.map((cause) => `${cause.field}: ${cause.message}`);
  if (problems.length > 0) return bulleted(`${subject}: `, problems);
  return kind || name ? subject : `${subject}: ${message}`;
}

function textInList(error: Error): string {
  if (!(error instanceof ApiError)) return error.message;
  if (error.reason === 'Unauthorized') return `error: You must be logged in to the server (${error.message})`;
  if (error.reason === 'Unknown') return `Error from server: ${error.message}`;
  return `Error from server (${error.reason}): ${error.message}`;
}

/** What kubectl prints before it exits with 1, without the last newline. */
export function errorText(error: Error): string {
  if (error instanceof ErrorList) return error.errors.map(textInList).join('\n');
  if (error instanceof ApiError) return error.reason === 'Invalid' ? invalidText(error) : textInList(error);
  if (error instanceof PlainError || error instanceof ConnectionError) return error.message;
  if (error instanceof CommandLineError && error.kind === 'flag') {
    return `error: ${error.message}\nSee '${error.commandPath} --help' for usage.`;
  }
  return `error: ${error.message.replace(/^error: /, '').replace(/\n$/, '')}`;
}

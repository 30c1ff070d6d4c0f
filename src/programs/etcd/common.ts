import { etcdVersionOf, type Release } from '../../releases/index.ts';
import { FileError } from '../../shell/files.ts';
import type { Invocation } from '../../shell/program.ts';
import { CommandLineError } from '../command-line/command.ts';

export const BAD_ARGUMENTS = 128;

export class EtcdError extends Error {
  readonly status: number;

  constructor(message: string, status = 1) {
    super(message);
    this.status = status;
  }
}

export const statusOf = (error: unknown): number => (error instanceof EtcdError ? error.status : 1);

export function errorText(error: unknown): string | undefined {
  const isReported = error instanceof EtcdError || error instanceof CommandLineError || error instanceof FileError;
  return isReported ? `Error: ${error.message}` : undefined;
}

export function logLine(io: Invocation, level: string, msg: string, fields: Record<string, string> = {}): void {
  io.err(`${JSON.stringify({ level, ts: new Date(io.now()).toISOString(), msg, ...fields })}\n`);
}

export function versionText(tool: string, release: Release): string {
  const version = etcdVersionOf(release);
  return `${tool} version: ${version}\nAPI version: ${version.replace(/\.\d+$/, '')}\n`;
}

export const storageVersionOf = (version: string): string => version.replace(/\d+$/, '0');

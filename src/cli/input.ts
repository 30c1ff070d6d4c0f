import { buffer } from 'node:stream/consumers';
import { decodeText, readTextFile } from '../trainer/text-file.ts';

/** Reads a file named on the command line, where `-` is stdin. */
export async function readInput(path: string): Promise<string> {
  return path === '-' ? decodeText(await buffer(process.stdin)) : readTextFile(path);
}

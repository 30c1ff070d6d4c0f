import type { Invocation, Program } from '../program.ts';
import { callLibrary, callWithoutInput, emit, type LibraryResult } from './library.ts';

/**
 * Runs a tool whose output only grows as its input does, so that `logs -f | grep` prints as the lines come. The
 * library takes input whole, so the tool runs again on all of it whenever time has passed, and what is new is printed.
 * Gives the result with the output that is still to be printed.
 */
export async function callFilter(
  name: string,
  args: readonly string[],
  io: Invocation,
  hasEnough = (_result: LibraryResult): boolean => false,
): Promise<LibraryResult> {
  const fromFiles = await callWithoutInput(name, args, io);
  if (fromFiles) return fromFiles;
  const chunks: Uint8Array[] = [];
  let latest: { time: number; length: number; result: LibraryResult } | undefined;
  let printed = 0;
  const unprinted = (result: LibraryResult): LibraryResult => ({ ...result, stdout: result.stdout.subarray(printed) });

  for (let chunk = await io.stdin.readChunk(); chunk; chunk = await io.stdin.readChunk()) {
    chunks.push(chunk);
    if (latest?.time === io.now()) continue;
    const input = Buffer.concat(chunks);
    const lines = input.subarray(0, input.lastIndexOf('\n') + 1);
    if (lines.length === 0) continue;
    const result = await callLibrary(name, args, io, lines);
    if (result.stderr !== '' || hasEnough(result)) return unprinted(result);
    io.out(unprinted(result).stdout);
    printed = result.stdout.length;
    latest = { time: io.now(), length: lines.length, result };
  }
  const input = Buffer.concat(chunks);
  return unprinted(latest?.length === input.length ? latest.result : await callLibrary(name, args, io, input));
}

/** A tool of just-bash that streams, unless an argument makes it look at the end of its input or act on the world. */
function filterTool(name: string, needsAll?: RegExp): Program {
  return {
    name,
    async run(io): Promise<number> {
      const call = io.args.some((arg) => needsAll?.test(arg)) ? callLibrary : callFilter;
      return emit(await call(name, io.args, io), io);
    },
  };
}

export const FILTER_TOOLS = [
  filterTool('cat'),
  filterTool('cut'),
  filterTool('nl'),
  filterTool('tee', /^-\w*a|^--append|^\/dev\//),
  filterTool('tr'),
];

import { SECOND } from '../../base/clock.ts';
import { parseOptions } from '../options.ts';
import type { Invocation, Program } from '../program.ts';
import { callLibrary, emit } from './library.ts';
import { bareNumberAs } from './tool.ts';

const OPTIONS = 'n|lines= c|bytes= f|follow F retry q|quiet|silent v|verbose s|sleep-interval=';

/** `-20f` is `-20 -f`. */
const splitFollow = (arg: string): string[] => (/^-\d+[fF]$/.test(arg) ? [arg.slice(0, -1), `-${arg.at(-1)}`] : [arg]);

/** Prints what is added to the files. One that shrinks or appears is printed from its start. */
async function follow(
  { files, out, follow: wait }: Invocation,
  paths: readonly string[],
  hasHeadings: boolean,
): Promise<void> {
  const sizes = new Map(paths.map((path) => [path, files.stat(path)?.size ?? 0]));
  let latest = paths.at(-1);
  while (await wait(SECOND)) {
    for (const [path, seen] of sizes) {
      const size = files.stat(path)?.size ?? 0;
      sizes.set(path, size);
      if (size === seen || size === 0) continue;
      if (hasHeadings && path !== latest) out(`\n==> ${path} <==\n`);
      latest = path;
      out(files.readBytes(path).subarray(size > seen ? seen : 0));
    }
  }
}

/** Adds `-f` and `-F` to the library's tail. */
export const tail: Program = {
  name: 'tail',
  async run(invocation): Promise<number> {
    const { args, files } = invocation;
    const options = parseOptions(bareNumberAs('n', 'ncs')(args.flatMap(splitFollow)), OPTIONS);
    const paths = options.operands;
    const valued = ['n', 'c'].flatMap((name) => (options.has(name) ? [`-${name}`, options.value(name) ?? ''] : []));
    const switches = ['q', 'v'].filter((name) => options.has(name)).map((name) => `-${name}`);
    const status = emit(await callLibrary('tail', [...valued, ...switches, ...paths], invocation), invocation);
    const retries = options.has('F') || options.has('retry');
    if (paths.length === 0 || !(options.has('f') || options.has('F'))) return status;
    const followed = paths.filter((path) => retries || files.stat(path));
    if (followed.length === 0) {
      invocation.err('tail: no files remaining\n');
      return 1;
    }
    await follow(invocation, followed, paths.length > 1 && !options.has('q'));
    return 0;
  },
};

import { NotSimulated } from '../../../base/not-simulated.ts';
import { pemBlocks } from '../../../base/pki/pem.ts';
import { reasonOf } from '../../../shell/file-errors.ts';
import { parseOptions } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import { fail, type HostCommand } from '../host-command.ts';

const FAILED = 2;

function store(io: Invocation, path: string, key: Uint8Array): number {
  try {
    if (path === '-') io.out(key);
    else io.files.write(path, key);
    return 0;
  } catch (error) {
    return fail(io, `gpg: can't create '${path}': ${reasonOf(error)}`, FAILED);
  }
}

/** The installation guide runs it, to store the key of a repository. */
export const gpg: HostCommand = {
  name: 'gpg',
  async run(io): Promise<number> {
    const options = parseOptions(io.args, 'dearmor o|output= yes batch no-tty');
    if (!options.has('dearmor')) throw new NotSimulated('gpg without --dearmor', 'use openssl');
    const [source] = options.operands;
    if (source && !io.files.stat(source))
      return fail(io, `gpg: can't open '${source}': No such file or directory`, FAILED);
    const text = source ? io.files.read(source) : await io.stdin.read();
    const key = pemBlocks(text).find(({ label }) => label.startsWith('PGP '));
    if (!key) return fail(io, 'gpg: no valid OpenPGP data found.', FAILED);
    return store(io, options.value('o') ?? (source ? `${source}.gpg` : '-'), key.der);
  },
};

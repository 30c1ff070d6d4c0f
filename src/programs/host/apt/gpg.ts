import { NotSimulated } from '../../../base/not-simulated.ts';
import type { HostCommand } from '../host-command.ts';

/** The installation guide runs it, to store the key of a repository. */
export const gpg: HostCommand = {
  name: 'gpg',
  run(): number {
    throw new NotSimulated('gpg', 'apt checks no keys here, so go on with the source list');
  },
};

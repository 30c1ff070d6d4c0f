import { NotSimulated } from '../../base/not-simulated.ts';
import type { Program } from '../program.ts';

/** What an exam host is likely to have, so that "command not found" would mislead. */
const ALTERNATIVES: Readonly<Record<string, string>> = {
  'python python3 perl': 'use awk, jq or yq',
  'tmux screen': 'run a command in the background with &',
  git: 'keep a copy with cp',
  bc: 'use $((...)) or awk',
  'xxd hexdump': 'use od -c',
  'top htop': 'use ps, or kubectl top',
  'emacs ed': 'use vi or nano',
};

export const ABSENT_TOOLS: readonly Program[] = Object.entries(ALTERNATIVES).flatMap(([names, nearest]) =>
  names.split(' ').map((name) => ({
    name,
    run(): never {
      throw new NotSimulated(name, nearest);
    },
  })),
);

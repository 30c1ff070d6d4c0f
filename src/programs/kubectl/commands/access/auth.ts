import { defineGroup } from '../../group.ts';
import { canI } from './can-i.ts';
import { reconcile } from './reconcile.ts';
import { whoami } from './whoami.ts';

export const auth = defineGroup({
  name: 'auth',
  summary: 'Ask who you are and what you may do',
  subcommands: [canI, reconcile, whoami],
});

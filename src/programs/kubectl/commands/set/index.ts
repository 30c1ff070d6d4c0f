import { defineGroup } from '../../group.ts';
import { env } from './env.ts';
import { image } from './image.ts';
import { resources } from './resources.ts';
import { selector } from './selector.ts';
import { serviceAccount } from './service-account.ts';
import { subject } from './subject.ts';

export const set = defineGroup({
  name: 'set',
  summary: 'Change one thing about existing objects, such as an image',
  subcommands: [env, image, resources, selector, serviceAccount, subject],
});

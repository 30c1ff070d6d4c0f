import type { Image } from '../image.ts';
import { DATABASES } from './databases.ts';
import { DOCUMENTATION_IMAGES } from './documentation.ts';
import { SYSTEM_IMAGES } from './system.ts';
import { TOOLBOXES } from './toolboxes.ts';
import { WEB_SERVERS } from './web-servers.ts';

export const CATALOGUE: readonly Image[] = [
  ...WEB_SERVERS,
  ...TOOLBOXES,
  ...DATABASES,
  ...DOCUMENTATION_IMAGES,
  ...SYSTEM_IMAGES,
];

/** Any other image runs as a server that is taken to be healthy, and whose ports are unknown. */
export const UNKNOWN_IMAGE: Image = {
  names: [],
  base: 'alpine',
  unknown: true,
  tools: ['bash', 'curl'],
  entrypoint: ['server'],
  memoryMi: 8,
  server: { program: 'server', log: ['{time} server started'] },
};

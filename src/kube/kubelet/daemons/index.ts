import type { Daemon } from './daemon.ts';
import { interpreters } from './interpreters.ts';
import { nginx } from './nginx/nginx.ts';
import { stress } from './stress.ts';
import { agnhost, apache, busyboxHttpd, httpEcho, livenessServer } from './web-servers.ts';

export const DAEMONS: readonly Daemon[] = [
  nginx,
  apache,
  busyboxHttpd,
  httpEcho,
  agnhost,
  livenessServer,
  interpreters,
  stress,
];

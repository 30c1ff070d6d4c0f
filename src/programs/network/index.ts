import type { Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';
import { dig } from './dns/dig.ts';
import { getent, host } from './dns/host.ts';
import { nslookup } from './dns/nslookup.ts';
import { curl } from './http/curl.ts';
import { wget } from './http/wget.ts';
import { nc, telnet } from './nc.ts';
import { ping } from './ping.ts';

const PROGRAMS = { curl, wget, nc, telnet, ping, nslookup, dig, host, getent };

/** They reach only the simulated network, from a machine or from a container. */
export function networkPrograms(context: ProgramContext): Program[] {
  return Object.entries(PROGRAMS).map(([name, run]) => ({ name, run: (io) => run(io, context) }));
}

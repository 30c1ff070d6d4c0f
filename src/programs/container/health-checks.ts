// The clients of databases, as far as probes use them: to ask whether the server is up.
import { NotSimulated } from '../../base/not-simulated.ts';
import { flagValue } from '../../kube/kubelet/daemons/daemon.ts';
import { dial } from '../../kube/network/dial.ts';
import type { Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';
import { journeyOf, waitOut } from '../network/client.ts';

interface Check {
  name: string;
  /** The one subcommand that is simulated. */
  word?: string;
  portFlag: string;
  port: number;
  up(place: string): string;
  down(place: string): string;
  downStatus: number;
}

const CHECKS: readonly Check[] = [
  {
    name: 'redis-cli',
    word: 'ping',
    portFlag: '-p',
    port: 6379,
    up: () => 'PONG',
    down: (place) => `Could not connect to Redis at ${place}: Connection refused`,
    downStatus: 1,
  },
  {
    name: 'mysqladmin',
    word: 'ping',
    portFlag: '-P',
    port: 3306,
    up: () => 'mysqld is alive',
    down: (place) => `mysqladmin: connect to server at '${place.split(':')[0]}' failed`,
    downStatus: 1,
  },
  {
    name: 'pg_isready',
    portFlag: '-p',
    port: 5432,
    up: (place) => `${place} - accepting connections`,
    down: (place) => `${place} - no response`,
    downStatus: 2,
  },
];

export function healthChecks(context: ProgramContext): Program[] {
  return CHECKS.map(({ name, word, portFlag, up, down, downStatus, ...usual }) => ({
    name,
    async run(io): Promise<number> {
      if (word && !io.args.some((arg) => arg.toLowerCase() === word)) {
        throw new NotSimulated(`${name} in a container, except for ${word}`, 'a database holds no data here');
      }
      const host = flagValue(io.args, '-h') ?? flagValue(io.args, '--host') ?? '127.0.0.1';
      const port = Number(flagValue(io.args, portFlag) ?? flagValue(io.args, '--port') ?? usual.port);
      const outcome = dial(journeyOf(io, context), host, port);
      if (outcome.failure) await waitOut(io, outcome);
      io.out(`${(outcome.failure ? down : up)(`${host}:${port}`)}\n`);
      return outcome.failure ? downStatus : 0;
    },
  }));
}

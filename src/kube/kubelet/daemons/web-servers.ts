import { posix } from 'node:path';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { textResponse } from '../../network/network.ts';
import { type Daemon, flagValue, type Process, type Started } from './daemon.ts';
import { accessLine, pathOf, serveFile, serveHttp, versionOf } from './http.ts';

function portIn(address: string | undefined, otherwise: number): number {
  return Number(address?.split(':').at(-1)) || otherwise;
}

export function serveFolder(process: Process, port: number, root: string, server: string, logs: boolean): Started {
  return serveHttp(process, port, (request) => {
    const file = posix.join(posix.resolve(process.cwd, root), pathOf(request));
    const response = serveFile(process.reader, file, ['index.html'], server);
    if (logs && !request.unobserved) process.print(accessLine(request, response, process.now()));
    return response;
  });
}

export const apache: Daemon = {
  names: ['httpd-foreground'],
  start(process): Started {
    const config = process.reader.read('/usr/local/apache2/conf/httpd.conf') ?? '';
    const port = portIn(/^\s*Listen\s+(\S+)/m.exec(config)?.[1], 80);
    const root = /^\s*DocumentRoot\s+"?([^"\s]+)/m.exec(config)?.[1] ?? '/usr/local/apache2/htdocs';
    const server = `Apache/${versionOf(process, '2.4.65')} (Unix)`;
    const started = serveFolder(process, port, root, server, true);
    if (started === 'running') process.print(`AH00489: ${server} configured -- resuming normal operations`, 'stderr');
    return started;
  },
};

export const busyboxHttpd: Daemon = {
  names: ['httpd'],
  ignoresSignals: ({ names }) => !names.includes('httpd'),
  start(process): Started {
    const { args, image } = process;
    if (image.names.includes('httpd')) return apache.start(process);
    const has = (letter: string): boolean => args.some((word) => /^-[fv]+p?$/.test(word) && word.includes(letter));
    const port = portIn(args[args.findIndex((word) => /^-[fv]*p$/.test(word)) + 1], 80);
    const started = serveFolder(process, port, flagValue(args, '-h') ?? '.', 'httpd', has('v'));
    return started === 'running' && !has('f') ? 'detached' : started;
  },
};

export const httpEcho: Daemon = {
  names: ['http-echo'],
  start(process): Started {
    const text = flagValue(process.args, '-text') ?? process.env.ECHO_TEXT ?? 'hello-world';
    const port = portIn(flagValue(process.args, '-listen'), 5678);
    const status = Number(flagValue(process.args, '-status-code') ?? 200);
    process.print(`[INFO] server is listening on :${port}`, 'stderr');
    return serveHttp(process, port, (request) => {
      const response = textResponse(`${text}\n`, status);
      if (!request.unobserved) process.print(accessLine(request, response, process.now()));
      return response;
    });
  },
};

/** It is healthy for its first ten seconds, to show a liveness probe at work. */
function serveUntilUnwell(process: Process): Started {
  const startedAt = process.now();
  return serveHttp(process, 8080, () =>
    process.now() - startedAt > 10_000 ? textResponse('error', 500) : textResponse('ok'),
  );
}

/** The program of the image `liveness`. */
export const livenessServer: Daemon = { names: ['server'], start: serveUntilUnwell };

export const agnhost: Daemon = {
  names: ['agnhost'],
  start(process): Started {
    const { args, hostname } = process;
    switch (args[0]) {
      case 'pause':
        return 'running';
      case 'serve-hostname':
        return serveHttp(process, portIn(flagValue(args, '--port'), 9376), () => textResponse(hostname));
      case 'liveness':
        return serveUntilUnwell(process);
      case 'test-webserver':
        return serveFolder(process, portIn(flagValue(args, '--port'), 80), '/', 'agnhost', false);
      case 'grpc-health-checking':
        return serveHttp(process, portIn(flagValue(args, '--port'), 5000), () => textResponse('', 415));
      case 'netexec':
        return serveHttp(process, portIn(flagValue(args, '--http-port'), 8080), (request) => {
          const answers = new Map([
            ['/hostname', hostname],
            ['/clientip', request.clientAddress],
            ['/echo', new URLSearchParams(request.path.split('?')[1]).get('msg') ?? ''],
          ]);
          return textResponse(answers.get(pathOf(request)) ?? `NOW: ${new Date(process.now()).toISOString()}`);
        });
      default:
        throw new NotSimulated(`agnhost ${args[0] ?? ''}`, 'use netexec, serve-hostname, liveness or pause');
    }
  },
};

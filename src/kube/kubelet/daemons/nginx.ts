import { FileError } from '../../../shell/files.ts';
import type { HttpRequest, HttpResponse } from '../../api/node-agent.ts';
import { type Daemon, flagValue, type Process, type Started } from './daemon.ts';
import { accessLine } from './http.ts';
import { type Directive, loadNginxConfig, NginxConfigError, named } from './nginx-config.ts';
import { answer, nginxVersion } from './nginx-site.ts';

const CONFIG = '/etc/nginx/nginx.conf';
const LOG_FOLDER = '/var/log/nginx';
const TEMPORARY_FOLDER = '/var/cache/nginx/client_temp';
const MAIN_DIRECTIVES = /^(user|worker_\w+|error_log|pid|events|http|stream|mail|daemon|env|load_module|pcre_jit)$/;

function stamp(process: Process): string {
  return new Date(process.now()).toISOString().slice(0, 19).replace('T', ' ').replaceAll('-', '/');
}

function loadServers(process: Process, path: string): Directive[] {
  const config = loadNginxConfig(process.reader, path);
  const stray = config.find(({ name }) => !MAIN_DIRECTIVES.test(name));
  if (stray?.name === 'server') throw new NginxConfigError(`"server" directive is not allowed here in ${path}`);
  if (stray) throw new NginxConfigError(`unknown directive "${stray.name}" in ${path}`);
  if (named(config, 'events').length === 0) throw new NginxConfigError('no "events" section in configuration');
  const servers = named(config, 'http').flatMap(({ block }) => named(block, 'server'));
  for (const { args } of servers.flatMap(({ block }) => named(block, 'ssl_certificate'))) {
    if (process.reader.read(args[0] ?? '') === undefined) {
      throw new NginxConfigError(`cannot load certificate "${args[0]}": No such file or directory`);
    }
  }
  return servers;
}

function portsOf(server: Directive): number[] {
  const ports = named(server.block, 'listen').map(({ args }) => Number(/(?:^|:)(\d+)$/.exec(args[0] ?? '')?.[1] ?? 80));
  return ports.length > 0 ? ports : [80];
}

/** The official image must write its cache, which is what fails as another user or on a read-only root. */
function prepareCache(process: Process): void {
  const restricted = process.user.uid !== 0 || process.spec.securityContext?.readOnlyRootFilesystem;
  if (!restricted || process.image.user) return;
  try {
    process.files().makeFolder(TEMPORARY_FOLDER);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const cause = error.code === 'EROFS' ? '30: Read-only file system' : '13: Permission denied';
    throw new NginxConfigError(`mkdir() "${TEMPORARY_FOLDER}" failed (${cause})`);
  }
}

/** The image links its log files to the container's output; a volume over their folder hides the links. */
function openAccessLog(process: Process): (line: string) => void {
  const hidden = process.spec.volumeMounts?.some(({ mountPath }) => mountPath.replace(/\/$/, '') === LOG_FOLDER);
  if (!hidden) return (line) => process.print(line);
  for (const name of ['access.log', 'error.log']) process.files().append(`${LOG_FOLDER}/${name}`, '');
  return (line) => process.files().append(`${LOG_FOLDER}/access.log`, `${line}\n`);
}

function serve(process: Process, servers: Directive[]): void {
  prepareCache(process);
  const log = openAccessLog(process);
  for (const port of new Set(servers.flatMap(portsOf))) {
    const candidates = servers.filter((server) => portsOf(server).includes(port));
    const respond = (request: HttpRequest): HttpResponse | undefined => {
      const host = request.headers.host?.replace(/:\d+$/, '') ?? '';
      const byName = candidates.find(({ block }) =>
        named(block, 'server_name').some(({ args }) => args.includes(host)),
      );
      const server = byName ?? candidates[0];
      const response = server && answer(process, server, request);
      if (response && !request.unobserved) {
        log(`${accessLine(request, response, process.now())} "-" "${request.headers['user-agent'] ?? '-'}" "-"`);
      }
      return response;
    };
    if (!process.listen({ program: 'nginx', port, protocol: 'TCP', respond })) {
      throw new NginxConfigError(`bind() to 0.0.0.0:${port} failed (98: Address already in use)`);
    }
  }
}

function run(process: Process): Started {
  const { args } = process;
  if (args.includes('-v') || args.includes('-V')) {
    process.print(`nginx version: ${nginxVersion(process)}`, 'stderr');
    return 0;
  }
  const path = flagValue(args, '-c') ?? CONFIG;
  const servers = loadServers(process, path);
  if (args.includes('-t') || args.includes('-T')) {
    process.print(`nginx: the configuration file ${path} syntax is ok`, 'stderr');
    process.print(`nginx: configuration file ${path} test is successful`, 'stderr');
    if (args.includes('-T')) process.print(process.reader.read(path) ?? '');
    return 0;
  }
  const signal = flagValue(args, '-s');
  if (signal) {
    process.signal('nginx', signal === 'reload' || signal === 'reopen' ? 'reload' : 'stop');
    return 0;
  }
  serve(process, servers);
  if (!/daemon\s+off/.test(flagValue(args, '-g') ?? '')) return 'detached';
  if (!process.spec.command) process.print('/docker-entrypoint.sh: Configuration complete; ready for start up');
  for (const notice of ['using the "epoll" event method', nginxVersion(process), 'start worker processes']) {
    process.print(`${stamp(process)} [notice] 1#1: ${notice}`, 'stderr');
  }
  return 'running';
}

export const nginx: Daemon = {
  names: ['nginx'],
  start(process): Started {
    try {
      return run(process);
    } catch (error) {
      if (!(error instanceof NginxConfigError)) throw error;
      process.print(`${stamp(process)} [emerg] 1#1: ${error.message}\nnginx: [emerg] ${error.message}`, 'stderr');
      return 1;
    }
  },
};

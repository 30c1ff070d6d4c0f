import { FileError } from '../../../../shell/files.ts';
import type { Stream } from '../../../../shell/terminal.ts';
import type { HttpRequest, HttpResponse } from '../../../api/node-agent.ts';
import type { Server } from '../../../network/network.ts';
import { type Daemon, flagValue, type Process, type Started } from '../daemon.ts';
import { accessLine, errorPage } from '../http.ts';
import { loadNginxConfig, NginxConfigError, named } from './config.ts';
import { loadSites, type Site, settingIn } from './servers.ts';
import { answer, nginxVersion } from './site.ts';

const CONFIG = '/etc/nginx/nginx.conf';
const LOG_FOLDER = '/var/log/nginx';
const TEMPORARY_FOLDER = '/var/cache/nginx/client_temp';
const BIND_TRIES = 5;

function stamp(process: Process): string {
  return new Date(process.now()).toISOString().slice(0, 19).replace('T', ' ').replaceAll('-', '/');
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
function openLog(process: Process, name: string, stream: Stream): (line: string) => void {
  const hidden = process.spec.volumeMounts?.some(({ mountPath }) => mountPath.replace(/\/$/, '') === LOG_FOLDER);
  if (!hidden) return (line) => process.print(line, stream);
  process.files().append(`${LOG_FOLDER}/${name}`, '');
  return (line) => process.files().append(`${LOG_FOLDER}/${name}`, `${line}\n`);
}

function tlsOf(process: Process, { server, http }: Site, siteFor: (host: string) => Site): Partial<Server> {
  const page = errorPage(400, nginxVersion(process));
  return {
    certificate: (name) => siteFor(name).certificate,
    tlsVersions: settingIn([server, http], 'ssl_protocols'),
    plainRefusal: { ...page, body: page.body.replace('Bad Request', 'The plain HTTP request was sent to HTTPS port') },
  };
}

/** A request goes to the site that has its host's name, or else to the default one of its port. */
function serverOn(process: Process, port: number, first: Site, all: readonly Site[]): Server {
  const [logAccess, logError] = [openLog(process, 'access.log', 'stdout'), openLog(process, 'error.log', 'stderr')];
  const listensOf = (site: Site): Site['listens'] => site.listens.filter((each) => each.port === port);
  const sites = all.filter((site) => listensOf(site).length > 0);
  const fallback = sites.find((site) => listensOf(site).some(({ isDefault }) => isDefault)) ?? first;
  const siteFor = (host: string): Site =>
    sites.find(({ server }) => named(server.block, 'server_name').some(({ args }) => args.includes(host))) ?? fallback;
  const respond = (request: HttpRequest): HttpResponse => {
    const { response, problem } = answer(process, siteFor(request.headers.host?.replace(/:\d+$/, '') ?? ''), request);
    if (request.unobserved) return response;
    const asked = `client: ${request.clientAddress}, request: "${request.method} ${request.path} HTTP/1.1"`;
    if (problem) logError(`${stamp(process)} [error] 29#29: *1 ${problem}, ${asked}`);
    logAccess(`${accessLine(request, response, process.now())} "-" "${request.headers['user-agent'] ?? '-'}" "-"`);
    return response;
  };
  const speaksTls = sites.flatMap(listensOf).some(({ isTls }) => isTls);
  const loopbackOnly = sites.flatMap(listensOf).every(({ isLoopback }) => isLoopback);
  return {
    program: 'nginx',
    port,
    protocol: 'TCP',
    speaksTls,
    loopbackOnly,
    respond,
    ...(speaksTls && tlsOf(process, fallback, siteFor)),
  };
}

function serve(process: Process, sites: readonly Site[]): void {
  prepareCache(process);
  const firstByPort = new Map(
    sites.toReversed().flatMap((site) => site.listens.map(({ port }) => [port, site] as const)),
  );
  for (const [port, first] of firstByPort) {
    if (process.listen(serverOn(process, port, first, sites))) continue;
    for (let tries = 0; tries < BIND_TRIES; tries++) {
      complain(process, `bind() to 0.0.0.0:${port} failed (98: Address already in use)`);
    }
    throw new NginxConfigError('still could not bind()');
  }
}

function complain(process: Process, problem: string): void {
  process.print(`${stamp(process)} [emerg] 1#1: ${problem}`, 'stderr');
}

/** Prints each file that is read. */
function dump(process: Process, path: string): void {
  const read = (file: string): string | undefined => {
    const text = process.reader.read(file);
    process.print(`# configuration file ${file}:\n${text}`);
    return text;
  };
  loadNginxConfig({ read, list: (folder) => process.reader.list(folder) }, path);
}

function run(process: Process): Started {
  const { args } = process;
  if (args.includes('-v') || args.includes('-V')) {
    process.print(`nginx version: ${nginxVersion(process)}`, 'stderr');
    return 0;
  }
  const path = flagValue(args, '-c') ?? CONFIG;
  const sites = loadSites(process, path);
  if (args.includes('-t') || args.includes('-T')) {
    process.print(`nginx: the configuration file ${path} syntax is ok`, 'stderr');
    process.print(`nginx: configuration file ${path} test is successful`, 'stderr');
    if (args.includes('-T')) dump(process, path);
    return 0;
  }
  const signal = flagValue(args, '-s');
  if (signal) {
    process.print(`${stamp(process)} [notice] 35#35: signal process started`, 'stderr');
    process.signal('nginx', signal === 'reload' || signal === 'reopen' ? 'reload' : 'stop');
    return 0;
  }
  serve(process, sites);
  if (!/daemon\s+off/.test(flagValue(args, '-g') ?? '')) return 'detached';
  if (!process.spec.command) process.print('/docker-entrypoint.sh: Configuration complete; ready for start up');
  for (const notice of ['using the "epoll" event method', nginxVersion(process), 'start worker processes']) {
    process.print(`${stamp(process)} [notice] 1#1: ${notice}`, 'stderr');
  }
  return 'running';
}

export const nginx: Daemon = {
  names: ['nginx'],
  title: 'nginx: master process ',
  start(process): Started {
    try {
      return run(process);
    } catch (error) {
      if (!(error instanceof NginxConfigError)) throw error;
      complain(process, error.message);
      const path = flagValue(process.args, '-c') ?? CONFIG;
      if (process.args.includes('-t')) process.print(`nginx: configuration file ${path} test failed`, 'stderr');
      return 1;
    }
  },
};

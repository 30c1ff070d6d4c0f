import { posix } from 'node:path';
import { maxBy } from 'es-toolkit';
import { NotSimulated } from '../../../../base/not-simulated.ts';
import { fnv32 } from '../../../../base/random.ts';
import type { HttpRequest, HttpResponse } from '../../../api/node-agent.ts';
import { textResponse } from '../../../network/network.ts';
import type { Process } from '../daemon.ts';
import { errorPage, pathOf, serveFile, versionOf } from '../http.ts';
import { type Directive, named } from './config.ts';
import { passOn } from './proxy.ts';
import { patternOf, type Site, settingIn } from './servers.ts';

/** They would change the answer. */
const LACKING = ['rewrite', 'if', 'deny', 'auth_basic', 'auth_request', 'fastcgi_pass', 'grpc_pass', 'stub_status'];

/** A response, and what nginx writes to its error log about it. */
export interface Served {
  response: HttpResponse;
  problem?: string;
}

interface Visit {
  process: Process;
  site: Site;
  request: HttpRequest;
  location: Directive | undefined;
}

export function nginxVersion(process: Process): string {
  return `nginx/${versionOf(process, '1.29.3')}`;
}

const prefixOf = (location: Directive | undefined): string => location?.args.at(-1) ?? '';

/** An exact match wins, then the longest prefix if it has `^~`, then the first regular expression, then that prefix. */
function locationFor(server: Directive, path: string): Directive | undefined {
  const locations = named(server.block, 'location');
  const exact = locations.find((location) => location.args[0] === '=' && prefixOf(location) === path);
  const prefixed = locations.filter(({ args }) => args.length === 1 || args[0] === '^~');
  const matching = prefixed.filter((location) => path.startsWith(prefixOf(location)));
  const longest = maxBy(matching, (location) => prefixOf(location).length);
  const matched = locations.find((location) => patternOf(location)?.test(path));
  return exact ?? (longest?.args[0] === '^~' ? longest : (matched ?? longest));
}

function expand(text: string, { process, request }: Visit): string {
  const variables = new Map([
    ['$hostname', process.hostname],
    ['$host', request.headers.host?.replace(/:\d+$/, '')],
    ['$remote_addr', request.clientAddress],
    ['$request_uri', request.path],
    ['$scheme', request.tlsVersion ? 'https' : 'http'],
    ['$ssl_protocol', request.tlsVersion],
    ['$uri', pathOf(request)],
  ]);
  const header = (name: string): string | undefined => request.headers[name.replace('$http_', '').replaceAll('_', '-')];
  return text.replace(/\$\w+/g, (name) => variables.get(name) ?? header(name) ?? '');
}

function returned(visit: Visit, [code = '', text]: string[]): HttpResponse {
  const status = Number(code) || 302;
  const page = errorPage(status, nginxVersion(visit.process));
  if (text === undefined && status >= 400) return page;
  const value = expand(text ?? (Number(code) ? '' : code), visit);
  const location = value.startsWith('/') ? expand('$scheme://$http_host', visit) + value : value;
  return status >= 300 && status < 400
    ? { ...page, headers: { ...page.headers, location } }
    : textResponse(value, status);
}

function fromFiles(visit: Visit): Served {
  const { process, site, request, location } = visit;
  const setting = (name: string): string[] | undefined => settingIn([location, site.server, site.http], name);
  const version = nginxVersion(process);
  if (!['GET', 'HEAD'].includes(request.method)) return { response: errorPage(405, version) };
  const path = pathOf(request);
  const indexes = setting('index') ?? ['index.html'];
  const [alias] = setting('alias') ?? [];
  const root = posix.resolve('/etc/nginx', setting('root')?.[0] ?? 'html');
  const file = alias ? posix.join(alias, path.slice(prefixOf(location).length)) : posix.join(root, path);
  const isFolder = process.reader.list(file) !== undefined;
  if (isFolder && !path.endsWith('/')) return { response: returned(visit, ['301', `${path}/`]) };
  // Its workers give up being root.
  const wanted = isFolder ? posix.join(file, indexes[0] ?? '') : file;
  if (process.user.uid === 0 && process.reader.read(wanted) !== undefined && !process.reader.isPublic(wanted)) {
    return { response: errorPage(403, version), problem: `open() "${wanted}" failed (13: Permission denied)` };
  }
  const fallback = setting('try_files')?.at(-1);
  const first = serveFile(process.reader, file, indexes, version);
  const response =
    first.status === 200 || !fallback?.startsWith('/')
      ? first
      : serveFile(process.reader, posix.join(root, fallback), indexes, version);
  if (response.status === 403) return { response, problem: `directory index of "${file}" is forbidden` };
  if (response.status === 404) return { response, problem: `open() "${file}" failed (2: No such file or directory)` };
  const headers = {
    ...response.headers,
    'last-modified': new Date(process.pod.metadata.creationTimestamp).toUTCString(),
    connection: 'keep-alive',
    etag: `"${fnv32(response.body).toString(16)}-${response.body.length.toString(16)}"`,
    'accept-ranges': 'bytes',
  };
  return { response: { ...response, headers } };
}

function serve(visit: Visit): Served {
  const { process, site, request, location } = visit;
  const lacking = LACKING.find((name) => settingIn([location, site.server], name));
  if (lacking) {
    const { message } = new NotSimulated(`${lacking} in nginx`, 'use root, return or proxy_pass');
    return { response: textResponse(`${message}\n`, 501), problem: message };
  }
  // A server's own `return` comes before any location is chosen.
  const fixed = settingIn([site.server, location], 'return');
  if (fixed) return { response: returned(visit, fixed) };
  const [pass] = named(location?.block, 'proxy_pass');
  if (!pass) return fromFiles(visit);
  const outcome = passOn(
    process,
    request,
    expand(pass.args[0] ?? '', visit),
    prefixOf(location),
    site.upstreams.get(pass) ?? [],
  );
  return 'problem' in outcome
    ? { response: errorPage(outcome.status, nginxVersion(process)), problem: outcome.problem }
    : { response: outcome };
}

/** How one `server` block answers a request. */
export function answer(process: Process, site: Site, request: HttpRequest): Served {
  const visit = { process, site, request, location: locationFor(site.server, pathOf(request)) };
  const { response, problem } = serve(visit);
  const adding = [visit.location, site.server, site.http]
    .map((each) => named(each?.block, 'add_header'))
    .find(({ length }) => length > 0);
  const added = (adding ?? []).map(({ args: [name = '', value = ''] }) => [name.toLowerCase(), expand(value, visit)]);
  const headers = {
    ...response.headers,
    server: nginxVersion(process),
    connection: 'keep-alive',
    ...Object.fromEntries(added),
  };
  return { response: { ...response, headers }, problem };
}

import { posix } from 'node:path';
import { NotSimulated } from '../../../base/not-simulated.ts';
import type { HttpRequest, HttpResponse } from '../../api/node-agent.ts';
import type { Process } from './daemon.ts';
import { errorPage, pathOf, serveFile, textResponse, versionOf } from './http.ts';
import { type Directive, named } from './nginx-config.ts';

export function nginxVersion(process: Process): string {
  return `nginx/${versionOf(process, '1.29.3')}`;
}

/** An exact match wins, and then the longest prefix. */
function locationFor(server: Directive, path: string): Directive | undefined {
  const locations = named(server.block, 'location');
  const prefix = ({ args }: Directive): string => args.at(-1) ?? '';
  const exact = locations.find((location) => location.args[0] === '=' && prefix(location) === path);
  const prefixed = locations.filter(({ args }) => args.length === 1 || args[0] === '^~');
  const matching = prefixed.filter((location) => path.startsWith(prefix(location)));
  return exact ?? matching.sort((a, b) => prefix(b).length - prefix(a).length)[0];
}

function returned(process: Process, request: HttpRequest, [code = '', text]: string[]): HttpResponse {
  const status = Number(code) || 302;
  if (text === undefined && status >= 400) return errorPage(status, nginxVersion(process));
  const variables = new Map([
    ['$hostname', process.hostname],
    ['$host', request.headers.host ?? ''],
    ['$remote_addr', request.clientAddress],
    ['$request_uri', request.path],
    ['$uri', pathOf(request)],
  ]);
  const value = (text ?? (Number(code) ? '' : code)).replace(/\$\w+/g, (name) => variables.get(name) ?? '');
  return status >= 300 && status < 400
    ? { status, headers: { location: value }, body: '' }
    : textResponse(value, status);
}

/** How one `server` block answers a request. */
export function answer(process: Process, server: Directive, request: HttpRequest): HttpResponse {
  const path = pathOf(request);
  const location = locationFor(server, path);
  const setting = (name: string): string[] | undefined =>
    (named(location?.block, name)[0] ?? named(server.block, name)[0])?.args;
  const fixed = setting('return');
  if (fixed) return returned(process, request, fixed);
  if (setting('proxy_pass')) {
    return textResponse(`${new NotSimulated('proxy_pass in nginx', 'use an Ingress').message}\n`, 502);
  }
  const version = nginxVersion(process);
  if (!['GET', 'HEAD'].includes(request.method)) return errorPage(405, version);
  const indexes = setting('index') ?? ['index.html'];
  const [alias] = setting('alias') ?? [];
  const root = posix.resolve('/etc/nginx', setting('root')?.[0] ?? 'html');
  const file = alias ? posix.join(alias, path.slice(location?.args.at(-1)?.length)) : posix.join(root, path);
  const response = serveFile(process.reader, file, indexes, version);
  const fallback = setting('try_files')?.at(-1);
  if (response.status === 200 || !fallback?.startsWith('/')) return response;
  return serveFile(process.reader, posix.join(root, fallback), indexes, version);
}

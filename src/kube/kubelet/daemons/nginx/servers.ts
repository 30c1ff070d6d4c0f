// What nginx settles when it reads its configuration, and keeps until it reads it again.
import { NotSimulated } from '../../../../base/not-simulated.ts';
import { Regex } from '../../../../base/regex.ts';
import { resolve } from '../../../network/dns/resolve.ts';
import { parseUrl, portOf } from '../../../network/fetch.ts';
import type { Process } from '../daemon.ts';
import { type Directive, loadNginxConfig, NginxConfigError, named } from './config.ts';
import { checkDirectives } from './directives.ts';

export interface Upstream {
  host: string;
  port: number;
}

/** One `server` block. */
export interface Site {
  server: Directive;
  /** The `http` block, whose settings it inherits. */
  http: Directive;
  listens: { port: number; isTls: boolean; isDefault: boolean; isLoopback: boolean }[];
  certificate: string | undefined;
  /** Where each `proxy_pass` leads. */
  upstreams: Map<Directive, Upstream[]>;
}

/** The arguments of a directive in the innermost of the blocks that has it. */
export function settingIn(blocks: readonly (Directive | undefined)[], name: string): string[] | undefined {
  return blocks.flatMap((each) => named(each?.block, name))[0]?.args;
}

/** Of a location such as `~ \.php$`. */
export function patternOf({ args: [modifier = '', source = ''], place }: Directive): Regex | undefined {
  try {
    return /^~\*?$/.test(modifier) ? new Regex(source, modifier === '~*' ? 'i' : '') : undefined;
  } catch {
    throw new NginxConfigError(
      `${new NotSimulated(`the expression "${source}"`, "use RE2's syntax").message} in ${place}`,
    );
  }
}

function readPem(process: Process, [path]: string[] = [], what: string, marker: string): string | undefined {
  if (path === undefined) return undefined;
  const pem = process.reader.read(path.startsWith('/') ? path : `/etc/nginx/${path}`);
  if (pem?.includes(marker)) return pem;
  const missing = `BIO_new_file() failed (SSL: error:80000002:system library::No such file or directory:calling fopen(${path}, r) error:10000080:BIO routines::no such file)`;
  const unreadable = 'PEM_read_bio() failed (SSL: error:0480006C:PEM routines::no start line)';
  throw new NginxConfigError(`cannot load ${what} "${path}": ${pem === undefined ? missing : unreadable}`);
}

/** A name is looked up once, so nginx does not start before the Service that it passes to exists. */
function upstreamsOf(process: Process, http: Directive, { args: [target = ''], place }: Directive): Upstream[] {
  const url = parseUrl(target);
  if (!url || target.includes('$')) return [];
  const group = named(http.block, 'upstream').find(({ args }) => args[0] === url.hostname);
  const members = group ? named(group.block, 'server').flatMap(({ args }) => parseUrl(args[0] ?? '') ?? []) : [url];
  return members.flatMap((member) => {
    const { addresses } = resolve(process.journey(true), member.hostname);
    if (!addresses) throw new NginxConfigError(`host not found in upstream "${member.hostname}" in ${place}`);
    return addresses.map((host) => ({ host, port: portOf(member) }));
  });
}

function siteOf(process: Process, http: Directive, server: Directive): Site {
  const declared = named(server.block, 'listen').map(({ args }) => args);
  const listens = (declared.length > 0 ? declared : [['80']]).map(([address = '', ...flags]) => ({
    port: Number(/(?:^|:)(\d+)$/.exec(address)?.[1] ?? 80),
    isTls: flags.includes('ssl'),
    isDefault: flags.includes('default_server'),
    isLoopback: /^(127\.|localhost|\[::1\])/.test(address),
  }));
  const certificate = readPem(process, settingIn([server, http], 'ssl_certificate'), 'certificate', 'CERTIFICATE');
  const key = readPem(process, settingIn([server, http], 'ssl_certificate_key'), 'certificate key', 'PRIVATE KEY');
  if (listens.some(({ isTls }) => isTls) && !(certificate && key)) {
    const lacking = certificate ? 'ssl_certificate_key' : 'ssl_certificate';
    throw new NginxConfigError(`no "${lacking}" is defined for the "listen ... ssl" directive in ${server.place}`);
  }
  for (const location of named(server.block, 'location')) patternOf(location);
  const passes = named(server.block, 'location').flatMap(({ block }) => named(block, 'proxy_pass'));
  const upstreams = new Map(passes.map((pass) => [pass, upstreamsOf(process, http, pass)]));
  return { server, http, listens, certificate, upstreams };
}

export function loadSites(process: Process, path: string): Site[] {
  const config = loadNginxConfig(process.reader, path);
  checkDirectives(config);
  if (named(config, 'events').length === 0) throw new NginxConfigError('no "events" section in configuration');
  return named(config, 'http').flatMap((http) =>
    named(http.block, 'server').map((server) => siteOf(process, http, server)),
  );
}

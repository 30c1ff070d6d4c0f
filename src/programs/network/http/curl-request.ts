// curl's flags, and the request that they describe.

import { toBase64 } from '../../../base/base64.ts';
import { portOf, type WebRequest } from '../../../kube/network/fetch.ts';
import { TLS_VERSIONS } from '../../../kube/network/network.ts';
import { type Options, UsageError } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import type { Flags } from '../flags.ts';
import { CurlError } from './curl-failures.ts';
import { parseHeaders } from './messages.ts';

export const CURL_VERSION = '8.14.1';

export const CURL_FLAGS: Flags = {
  simulated: `s|silent S|show-error f|fail k|insecure L|location I|head i|include|show-headers v|verbose o|output=
    O|remote-name H|header= X|request= d|data= data-raw= data-binary= A|user-agent= u|user= w|write-out= D|dump-header=
    m|max-time= connect-timeout= retry= resolve= connect-to= cacert= E|cert= key= url= V|version
    no-progress-meter 4|ipv4 http1.1 N|no-buffer noproxy= compressed g|globoff no-keepalive tls-max= 1|tlsv1|tlsv1.0 tlsv1.1
    tlsv1.2 tlsv1.3`,
  lacking: `# : 0 2 3 6 a b B c C e F G h j J K l M n p P q Q r R t T U x y Y z Z abstract-unix-socket alt-svc anyauth
    append aws-sigv4 basic ca-native capath cert-* ciphers compressed-ssh config continue-at cookie* create-* crlf* curves
    data-* delegation digest disable* disallow-username-in-url dns-* doh-* egd-file engine etag-* expect100-timeout fail-*
    false-start form* ftp-* get happy-eyeballs-timeout-ms haproxy-* help hostpub* hsts http0.9 http1.0 http2* http3*
    ignore-content-length interface ipfs-gateway ipv6 json junk-session-cookies keepalive* key-type krb libcurl limit-rate
    list-only local-port location-trusted login-options mail-* manual max-filesize max-redirs metalink negotiate netrc* next
    no-* ntlm* oauth2-bearer output-dir parallel* pass path-as-is pinnedpubkey post30* preproxy progress-bar proto* proxy*
    pubkey quote random-file range rate raw referer remote-* remove-on-error request-target retry-* sasl-* service-name
    socks* speed-* ssl* stderr styled-output suppress-connect-headers tcp-* telnet-option tftp-* time-cond tls13-ciphers tlsauthtype tlspassword tlsuser
    tr-encoding trace* unix-socket upload-file url-query use-ascii variable xattr`,
  unknown: (option) =>
    new UsageError(`option ${option}: is unknown\ncurl: try 'curl --help' or 'curl --manual' for more information`, 2),
};

const DATA_FLAGS = ['d', 'data-raw', 'data-binary'];

function detourFor(options: Options, url: URL): WebRequest['via'] {
  const port = String(portOf(url));
  const resolved = options.values('resolve').map((entry) => entry.split(':'));
  const redirected = options.values('connect-to').map((entry) => entry.split(':'));
  const isForUrl = ([host, onPort]: string[]): boolean =>
    ['', '*', url.hostname].includes(host ?? '') && ['', port].includes(onPort ?? '');
  const malformed = resolved.find((parts) => parts.length < 3 || !/^\d+$/.test(parts[1] ?? ''));
  if (malformed) throw new CurlError(49, `Could not parse CURLOPT_RESOLVE entry '${malformed.join(':')}'`);
  const entry = [...redirected, ...resolved].find(isForUrl);
  return entry && { host: entry[2] || url.hostname, port: Number(entry[3] || port) };
}

/** `--tlsv1.2` sets the lowest version, not the only one. */
function tlsVersionsOf(options: Options): string[] {
  const lowest = ['1', 'tlsv1.1', 'tlsv1.2', 'tlsv1.3'].findLastIndex((flag) => options.has(flag));
  const limit = options.value('tls-max')?.replace('default', '1.3') ?? '1.3';
  const highest = ['1.0', '1.1', '1.2', '1.3'].indexOf(limit);
  if (highest < 0) throw new UsageError('option --tls-max: is badly used here', 2);
  return TLS_VERSIONS.slice(Math.max(lowest, 0), highest + 1);
}

function readFlagFile(
  { files }: Invocation,
  path: string | undefined,
  status: number,
  what: string,
): string | undefined {
  if (path === undefined) return undefined;
  if (files.stat(path)?.kind === 'file' && files.allows(path, 'read')) return files.read(path);
  throw new CurlError(status, `error setting ${what} file: ${path}`);
}

async function bodyOf(io: Invocation, options: Options): Promise<string | undefined> {
  const parts: string[] = [];
  for (const [flag, data] of options.inOrder.filter(([name]) => DATA_FLAGS.includes(name))) {
    if (flag === 'data-raw' || !data.startsWith('@')) parts.push(data);
    else {
      const content = data === '@-' ? await io.stdin.read() : io.files.read(data.slice(1));
      // This is why a YAML file needs --data-binary.
      parts.push(flag === 'd' ? content.replace(/[\r\n]/g, '') : content);
    }
  }
  return parts.length > 0 ? parts.join('&') : undefined;
}

/** Gives the request for each URL on the way, since a redirect may lead to another host. */
export async function curlRequests(
  io: Invocation,
  options: Options,
): Promise<(url: URL) => WebRequest & { method: string }> {
  const body = await bodyOf(io, options);
  const impliedByBody = body === undefined ? 'GET' : 'POST';
  const method = options.value('X') ?? (options.has('I') ? 'HEAD' : impliedByBody);
  const user = options.value('u');
  const headers = {
    'user-agent': options.value('A') ?? `curl/${CURL_VERSION}`,
    accept: '*/*',
    ...(user && { authorization: `Basic ${toBase64(user)}` }),
    ...parseHeaders(options.values('H')),
  };
  const authorities = readFlagFile(io, options.value('cacert') ?? io.env.CURL_CA_BUNDLE, 77, 'certificate');
  const clientCertificate = readFlagFile(io, options.value('E'), 58, 'client certificate');
  const key = readFlagFile(io, options.value('key'), 58, 'private key') ?? clientCertificate;
  if (key !== undefined && !key.includes('PRIVATE KEY')) throw new CurlError(58, 'unable to set private key file');
  const trust = options.has('k') ? undefined : { authorities, now: io.now() };
  const tlsVersions = tlsVersionsOf(options);
  return (url) => ({ url, method, headers, body, trust, tlsVersions, clientCertificate, via: detourFor(options, url) });
}

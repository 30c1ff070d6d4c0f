import { posix } from 'node:path';
import { SECOND } from '../../../base/clock.ts';
import { getKey } from '../../../base/json.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { parseCertificate } from '../../../base/pki/certificate.ts';
import { commonNameOf } from '../../../base/pki/name.ts';
import { dial } from '../../../kube/network/dial.ts';
import { fetchUrl, parseUrl, portOf, type WebAnswer, type WebRequest } from '../../../kube/network/fetch.ts';
import { joinLines, sizeOf } from '../../../shell/bytes.ts';
import type { Options } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import type { ProgramContext } from '../../context.ts';
import { countOf, journeyOf, limitOf, type NetworkProgram } from '../client.ts';
import { parseFlags } from '../flags.ts';
import { CurlError, curlFailure } from './curl-failures.ts';
import { CURL_FLAGS, CURL_VERSION, curlRequests } from './curl-request.ts';
import { answerFromExamples } from './examples.ts';
import { redirectOf, requestHead, requireWebScheme, responseHead, wireText } from './messages.ts';

const MOST_REDIRECTS = 50;
const METER_HEAD = `  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current
                                 Dload  Upload   Total   Spent    Left  Speed
`;

interface Transfer {
  io: Invocation;
  context: ProgramContext;
  options: Options;
  /** The file to write, or `-`. */
  output: string;
  /** The latest answer, for `--write-out`. */
  fetched?: WebAnswer;
}

function save(io: Invocation, path: string, text: string): void {
  if (path === '-') io.out(text);
  else if (path !== '/dev/null') io.files.write(path, text);
}

function certificateLines(pem: string | undefined): string[] {
  const certificate = parseCertificate(pem ?? '');
  if (!certificate) return [];
  const { subject, issuer } = certificate;
  return ['* Server certificate:', `*  subject: CN=${commonNameOf(subject)}`, `*  issuer: CN=${commonNameOf(issuer)}`];
}

const cipherOf = (version: string): string =>
  version === 'TLSv1.3' ? 'TLS_AES_256_GCM_SHA384' : 'ECDHE-RSA-AES256-GCM-SHA384';

function narrate(io: Invocation, { url, method = 'GET', headers }: WebRequest, fetched: WebAnswer): void {
  const sent = requestHead({ method, path: url.pathname + url.search, headers: { host: url.host, ...headers } });
  io.err(
    joinLines([
      `* Connected to ${url.hostname} (${fetched.address}) port ${portOf(url)}`,
      ...(fetched.tlsVersion ? [`* SSL connection using ${fetched.tlsVersion} / ${cipherOf(fetched.tlsVersion)}`] : []),
      ...certificateLines(fetched.certificate),
      ...[...sent, ''].map((line) => `> ${line}`),
      ...[...responseHead(fetched.response, io.now()), ''].map((line) => `< ${line}`),
    ]),
  );
}

function patienceOf(options: Options): number {
  return Math.min(limitOf(options.value('m')), limitOf(options.value('connect-timeout')));
}

/** `--retry` repeats only what timed out. */
async function send({ io, context, options }: Transfer, request: WebRequest): Promise<WebAnswer> {
  const limit = patienceOf(options);
  for (let retries = countOf(options.value('retry'), 0); ; retries--) {
    const outcome =
      (await answerFromExamples(io, request, options.has('L'))) ?? fetchUrl(journeyOf(io, context), request);
    if (options.has('v') && 'address' in outcome)
      io.err(`*   Trying ${outcome.address}:${request.via?.port ?? portOf(request.url)}...\n`);
    if (!outcome.failure) return outcome;
    const error = await curlFailure(io, outcome, request.url, limit);
    if (retries === 0 || error.status !== 28) throw error;
    await io.sleep(SECOND);
  }
}

function showMeter({ io, options, output }: Transfer, size: number): void {
  if (options.has('s') || options.has('no-progress-meter') || (output === '-' && io.stdoutIsTerminal)) return;
  const bytes = String(size).padStart(5);
  io.err(`${METER_HEAD}100 ${bytes}  100 ${bytes}    0     0  ${bytes}      0 --:--:-- --:--:-- --:--:-- ${bytes}\n`);
}

async function download(transfer: Transfer, first: URL): Promise<void> {
  const { io, options, output } = transfer;
  const requestFor = await curlRequests(io, options);
  let [url, heads] = [first, ''];
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    requireWebScheme(url);
    const request = requestFor(url);
    transfer.fetched = await send(transfer, request);
    const { response } = transfer.fetched;
    if (options.has('v')) narrate(io, request, transfer.fetched);
    heads += wireText(responseHead(response, io.now()));
    const next = options.has('L') && redirectOf(response, url);
    if (next) {
      url = next;
      continue;
    }
    if (options.has('f') && response.status >= 400)
      throw new CurlError(22, `The requested URL returned error: ${response.status}`);
    showMeter(transfer, sizeOf(response.body));
    for (const path of options.values('D')) save(io, path, heads);
    const shownHeads = options.has('i') || options.has('I') ? heads : '';
    return save(io, output, shownHeads + (request.method === 'HEAD' ? '' : response.body));
  }
  throw new CurlError(47, `Maximum (${MOST_REDIRECTS}) redirects followed`);
}

/** `telnet://HOST:PORT` is how people test a port in an image that has only curl. */
async function knock({ io, context, options }: Transfer, url: URL): Promise<void> {
  const outcome = dial(journeyOf(io, context), url.hostname, portOf(url));
  if (outcome.failure) throw await curlFailure(io, outcome, url, patienceOf(options));
  if (options.has('v')) io.err(`* Connected to ${url.hostname} (${outcome.address}) port ${portOf(url)}\n`);
}

function writeOut(format: string, { fetched }: Transfer, url: URL, elapsed: number): string {
  const code = String(fetched?.response.status ?? '000');
  const variables = {
    http_code: code,
    response_code: code,
    remote_ip: fetched?.address ?? '',
    remote_port: String(portOf(url)),
    url: url.href,
    url_effective: url.href,
    time_connect: (elapsed / SECOND).toFixed(6),
    size_download: String(sizeOf(fetched?.response.body ?? '')),
    content_type: fetched?.response.headers['content-type'] ?? '',
    redirect_url: (fetched && redirectOf(fetched.response, url)?.href) ?? '',
    time_total: (elapsed / SECOND).toFixed(6),
  };
  const valueOfVariable = (whole: string, name: string): string => {
    const value = getKey(variables, name);
    if (value === undefined)
      throw new NotSimulated(`curl's ${whole}`, `there are ${Object.keys(variables).join(', ')}`);
    return value;
  };
  return format
    .replaceAll('\\n', '\n')
    .replaceAll('\\t', '\t')
    .replace(/%\{(\w+)\}/g, valueOfVariable);
}

async function runTransfer(transfer: Transfer, url: URL | undefined): Promise<number> {
  const { io, options } = transfer;
  const start = io.now();
  let status = 0;
  try {
    if (!url) throw new CurlError(3, 'URL rejected: Malformed input to a URL function');
    await (url.protocol === 'telnet:' ? knock(transfer, url) : download(transfer, url));
  } catch (error) {
    if (!(error instanceof CurlError)) throw error;
    if (!options.has('s') || options.has('S')) io.err(`curl: (${error.status}) ${error.message}\n`);
    status = error.status;
  }
  if (url && options.has('w')) io.out(writeOut(options.value('w') ?? '', transfer, url, io.now() - start));
  return status;
}

export const curl: NetworkProgram = async (io, context) => {
  const options = parseFlags('curl', io.args, CURL_FLAGS);
  const urls = [...options.operands, ...options.values('url')].map(parseUrl);
  if (options.has('V')) io.out(`curl ${CURL_VERSION} (x86_64-pc-linux-gnu)\nProtocols: http https\n`);
  else if (urls.length === 0) io.err("curl: try 'curl --help' or 'curl --manual' for more information\n");
  let status = options.has('V') ? 0 : 2;
  for (const [index, url] of urls.entries()) {
    const remoteName = options.has('O') && url ? posix.basename(url.pathname) || 'curl_response' : '-';
    status = await runTransfer({ io, context, options, output: options.values('o')[index] ?? remoteName }, url);
  }
  return status;
};

import { posix } from 'node:path';
import { fetchUrl, parseUrl, type WebAnswer, type WebRequest } from '../../../kube/network/fetch.ts';
import { joinLines } from '../../../shell/bytes.ts';
import { type Options, UsageError } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import type { ProgramContext } from '../../context.ts';
import { countOf, isBusybox, journeyOf, limitOf, type NetworkProgram, waitOut } from '../client.ts';
import { type Flags, getoptError, parseFlags } from '../flags.ts';
import { answerFromExamples } from './examples.ts';
import { parseHeaders, redirectOf, requireWebScheme, responseHead } from './messages.ts';
import { BUSYBOX, GNU, type Wording } from './wget-wording.ts';

const MOST_REDIRECTS = 20;

/** BusyBox takes `--tries` and `-nv`, and does nothing with them. */
const SHARED_FLAGS = `q|quiet O|output-document= P|directory-prefix= t|tries= S|server-response spider header= post-data=
  U|user-agent= no-check-certificate no-verbose`;

const BUSYBOX_FLAGS: Flags = {
  simulated: `${SHARED_FLAGS} T|timeout= no-cache`,
  lacking: 'c n o Y continue help no-clobber no-host-directories no-parent output-file passive-ftp post-file proxy',
  unknown: getoptError,
};

const GNU_FLAGS: Flags = {
  simulated: `${SHARED_FLAGS} T|timeout|connect-timeout= ca-certificate= 4|inet4-only`,
  lacking: `6 a A b B c d D e E F h H i I k K l L m n N o p Q r R v V w x X accept* adjust-extension append-output
    ask-password auth-no-challenge background backup* base bind-address body-* ca-directory certificate* ciphers compression
    config content-* continue convert-* crl-file cut-dirs debug default-page delete-after dns-timeout domains exclude-*
    execute follow-* force-* ftp* help hsts-file http* ignore-* include-directories inet6-only input-file
    keep-session-cookies level limit-rate load-cookies local-encoding max-redirect method mirror no-* output-file
    page-requisites password pinnedpubkey post-file prefer-family preserve-permissions private-key* progress
    protocol-directories proxy-* quota random-wait read-timeout recursive referer regex-type reject* relative
    remote-encoding report-speed restrict-file-names retr* save-* secure-protocol show-progress span-hosts start-pos
    strict-comments timestamping trust-server-names unlink use-askpass user verbose version wait* warc-* xattr`,
  unknown: (option) => getoptError(option, 2),
};

interface Download {
  io: Invocation;
  context: ProgramContext;
  options: Options;
  wording: Wording;
}

function say({ io, options }: Download, text: string): void {
  if (!options.has('q') && !options.has('no-verbose')) io.err(text);
}

function complain({ io, options, wording }: Download, text: string): void {
  if (!(options.has('q') && wording.quietHidesErrors)) io.err(text);
}

function requestOf({ io, options, wording }: Download, url: URL): WebRequest {
  const [body, authorityFile] = [options.value('post-data'), options.value('ca-certificate')];
  const headers = { 'user-agent': options.value('U') ?? 'Wget', ...parseHeaders(options.values('header')) };
  // BusyBox cannot check a certificate.
  const checks = wording === GNU && !options.has('no-check-certificate');
  const trust = checks ? { authorities: authorityFile && io.files.read(authorityFile), now: io.now() } : undefined;
  return { url, method: body === undefined ? 'GET' : 'POST', headers, body, trust };
}

/** Gives the answer, or the exit status of a failure. Only what timed out is tried again. */
async function send(download: Download, url: URL): Promise<WebAnswer | number> {
  const { io, context, options, wording } = download;
  const limit = limitOf(options.value('T'));
  const tries = wording === GNU ? countOf(options.value('t'), wording.tries) || wording.tries : wording.tries;
  for (let attempt = 1; ; attempt++) {
    const request = requestOf(download, url);
    const outcome = (await answerFromExamples(io, request)) ?? fetchUrl(journeyOf(io, context), request);
    say(download, wording.connecting(url, outcome, io.now()));
    if (!outcome.failure) return outcome;
    if (outcome.failure === 'timeout' || outcome.failure === 'unknown-host') await waitOut(io, outcome, limit);
    complain(download, wording.failure(url, outcome, Number.isFinite(limit)));
    if (outcome.failure === 'untrusted') return wording.statuses.certificate;
    if (outcome.failure !== 'timeout' || attempt >= tries) return wording.statuses.network;
    say(download, 'Retrying.\n\n');
  }
}

/** GNU's wget numbers a name that is taken, and BusyBox's refuses it. */
function pathFor({ io: { files }, options, wording }: Download, url: URL): string {
  const name = posix.join(options.value('P') ?? '.', posix.basename(url.pathname) || 'index.html');
  if (files.stat(name) && wording === BUSYBOX) throw new UsageError(`can't open '${name}': File exists`);
  let path = name;
  for (let copy = 1; files.stat(path); copy++) path = `${name}.${copy}`;
  return path;
}

function deliver(download: Download, url: URL, fetched: WebAnswer): number {
  const { io, options, wording } = download;
  const { status, body } = fetched.response;
  if (status >= 300) {
    complain(download, wording.refusal(fetched.response, io.now()));
    return wording.statuses.server;
  }
  const path = options.has('spider') ? undefined : (options.value('O') ?? pathFor(download, url));
  if (path === '-') io.out(body);
  else if (path !== undefined && path !== '/dev/null') io.files.write(path, body);
  say(download, path === undefined ? wording.exists : wording.saved(path, fetched, io.now()));
  return 0;
}

async function retrieve(download: Download, url: URL, redirects = 0): Promise<number> {
  const { io, options, wording } = download;
  requireWebScheme(url);
  const fetched = await send(download, url);
  if (typeof fetched === 'number') return fetched;
  const head = (): string[] => [...responseHead(fetched.response, io.now()), ...(wording === BUSYBOX ? [''] : [])];
  if (options.has('S')) io.err(joinLines(head().map((line) => `  ${line}`)));
  const next = redirects < MOST_REDIRECTS && redirectOf(fetched.response, url);
  return next ? retrieve(download, next, redirects + 1) : deliver(download, url, fetched);
}

export const wget: NetworkProgram = async (io, context) => {
  const args = io.args.map((arg) => (arg === '-nv' ? '--no-verbose' : arg));
  const [flags, wording] = isBusybox(io) ? [BUSYBOX_FLAGS, BUSYBOX] : [GNU_FLAGS, GNU];
  const download = { io, context, options: parseFlags('wget', args, flags), wording };
  if (download.options.operands.length === 0) throw new UsageError('missing URL');
  let status = 0;
  for (const text of download.options.operands) {
    const url = parseUrl(text);
    if (!url) throw new UsageError(`bad address '${text}'`);
    status = (await retrieve(download, url)) || status;
  }
  return status;
};

import { parseCertificate, parseCertificates } from '../../base/pki/certificate.ts';
import { certificateProblem } from '../../base/pki/verify.ts';
import type { HttpRequest, HttpResponse } from '../api/node-agent.ts';
import type { OpenConnection } from './connect.ts';
import { type DialFailure, dial } from './dial.ts';
import { exchange } from './http.ts';
import { type Journey, note, TLS_VERSIONS } from './network.ts';
import { publicCertificate } from './package-site.ts';

export interface WebRequest extends Partial<Omit<HttpRequest, 'path' | 'clientAddress'>> {
  url: URL;
  /** Where to connect in place of the URL's own host and port. */
  via?: { host: string; port: number } | undefined;
  /** Without it, any certificate is accepted; without `authorities`, those of the system count. */
  trust?: { authorities: string | undefined; now: number } | undefined;
  /** Those that the client offers. */
  tlsVersions?: readonly string[];
}

export type WebFailure =
  | DialFailure
  /** `not-tls`: the port speaks something else. `handshake`: it has no certificate for the name. `version`: no version of TLS suits both. */
  | { failure: 'not-tls' | 'handshake' | 'version' | 'empty'; address: string }
  | { failure: 'untrusted'; address: string; problem: string };

export interface Fetched {
  failure?: undefined;
  address: string;
  connection: OpenConnection;
  certificate: string | undefined;
  tlsVersion: string | undefined;
  response: HttpResponse;
}

/** What a client sees of it. */
export type WebAnswer = Omit<Fetched, 'connection'>;

const USUAL_VERSIONS = TLS_VERSIONS.slice(-2);
const PLAIN_TO_TLS: HttpResponse = {
  status: 400,
  headers: {},
  body: 'Client sent an HTTP request to an HTTPS server.\n',
};

/** As people type it: without a scheme it is HTTP. */
export function parseUrl(text: string): URL | undefined {
  const whole = text.includes('://') ? text : `http://${text}`;
  return URL.canParse(whole) ? new URL(whole) : undefined;
}

export function portOf({ port, protocol }: URL): number {
  return Number(port || (protocol === 'https:' ? 443 : 80));
}

function trustProblem(pem: string, { url, trust }: WebRequest): string | undefined {
  if (!trust) return undefined;
  const certificate = parseCertificate(pem);
  const verification = {
    authorities: parseCertificates(trust.authorities ?? publicCertificate()),
    now: trust.now,
    usage: 'server auth',
  } as const;
  if (!certificate) return 'x509: certificate signed by unknown authority';
  return (
    certificateProblem(certificate, verification) ??
    certificateProblem(certificate, { ...verification, host: url.hostname })
  );
}

/** One request, from its name to its answer. Redirects are the caller's to follow. */
export function fetchUrl(journey: Journey, asked: WebRequest): Fetched | WebFailure {
  const {
    url,
    via = { host: url.hostname, port: portOf(url) },
    trust: _,
    tlsVersions = USUAL_VERSIONS,
    ...request
  } = asked;
  const dialled = dial(journey, via.host, via.port);
  if (dialled.failure) return dialled;
  const { address, connection } = dialled;
  const { server } = connection;
  const isTls = url.protocol === 'https:';
  const certificate = isTls ? server.certificate?.(url.hostname) : undefined;
  if (isTls && certificate === undefined) {
    const lack = server.certificate ? `has no certificate for ${url.hostname}` : 'does not speak TLS on that port';
    note(journey, 'listener', false, `${server.program} ${lack}.`);
    return { failure: server.certificate ? 'handshake' : 'not-tls', address };
  }
  const accepted = server.tlsVersions ?? USUAL_VERSIONS;
  const tlsVersion = isTls ? tlsVersions.findLast((version) => accepted.includes(version)) : undefined;
  if (isTls && !tlsVersion) {
    note(journey, 'listener', false, `${server.program} accepts only ${accepted.join(' and ')}.`);
    return { failure: 'version', address };
  }
  const problem = certificate !== undefined && trustProblem(certificate, asked);
  if (problem) return { failure: 'untrusted', address, problem };
  const whole = {
    method: 'GET',
    ...request,
    tlsVersion,
    path: url.pathname + url.search,
    headers: { host: url.host, ...request.headers },
  };
  const response =
    server.certificate && !isTls ? (server.plainRefusal ?? PLAIN_TO_TLS) : exchange(journey, connection, whole);
  if (response) return { address, connection, certificate, tlsVersion, response };
  note(journey, 'listener', false, `${server.program} does not speak HTTP.`);
  return { failure: 'empty', address };
}

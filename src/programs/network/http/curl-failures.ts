import { portOf, type WebFailure } from '../../../kube/network/fetch.ts';
import type { Invocation } from '../../../shell/program.ts';
import { waitOut } from '../client.ts';

/** What curl prints after `curl: (STATUS)`. */
export class CurlError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

function certificateText(problem: string, host: string): string {
  if (problem.includes('expired')) return 'SSL certificate problem: certificate has expired';
  if (problem.includes('unknown authority')) return 'SSL certificate problem: unable to get local issuer certificate';
  return `SSL: no alternative certificate subject name matches target hostname '${host}'`;
}

/** Waits for as long as the failure takes, and words it. */
export async function curlFailure(io: Invocation, outcome: WebFailure, url: URL, limit: number): Promise<CurlError> {
  const failed = `Failed to connect to ${url.hostname} port ${portOf(url)}`;
  switch (outcome.failure) {
    case 'unknown-host':
      return (await waitOut(io, outcome, limit)) === limit
        ? new CurlError(28, `Resolving timed out after ${limit} milliseconds`)
        : new CurlError(6, `Could not resolve host: ${url.hostname}`);
    case 'timeout': {
      const time = await waitOut(io, outcome, limit);
      const text =
        time === limit
          ? `Connection timed out after ${time + 1} milliseconds`
          : `${failed} after ${time} ms: Connection timed out`;
      return new CurlError(28, text);
    }
    case 'refused':
      return new CurlError(7, `${failed} after 0 ms: Could not connect to server`);
    case 'unreachable':
      return new CurlError(7, `${failed} after 0 ms: No route to host`);
    case 'not-tls':
      return new CurlError(35, 'TLS connect error: error:0A00010B:SSL routines::wrong version number');
    case 'handshake':
      return new CurlError(35, 'TLS connect error: error:0A000458:SSL routines::tlsv1 unrecognized name');
    case 'version':
      return new CurlError(35, 'TLS connect error: error:0A00042E:SSL routines::tlsv1 alert protocol version');
    case 'untrusted':
      return new CurlError(60, certificateText(outcome.problem, url.hostname));
    case 'empty':
      return new CurlError(52, 'Empty reply from server');
  }
}

// The trainer's one use of the real network.
import { SECOND } from '../../base/clock.ts';
import { examplePrefixOf, isExampleRedirect } from '../../base/example-addresses.ts';
import { messageOf } from '../../base/text.ts';
import type { Download } from '../../shell/terminal.ts';

const MOST_KIBIBYTES = 256;
const MOST_REDIRECTS = 4;

export interface Connection {
  fetch(address: string, options: RequestInit): Promise<Response>;
  /** For the whole download, in milliseconds. */
  patience: number;
}

export const INTERNET: Connection = {
  fetch: (address, options) => globalThis.fetch(address, options),
  patience: 10 * SECOND,
};

/** Counts as it reads, since a server's word on the length need not be true. */
async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MOST_KIBIBYTES * 1024) throw new Error(`it is larger than ${MOST_KIBIBYTES} KiB`);
    chunks.push(chunk);
  }
  return new Blob(chunks).text();
}

async function follow(first: URL, connection: Connection, signal: AbortSignal): Promise<Download> {
  if (!examplePrefixOf(first)) throw new Error('it is not an example of the documentation');
  const redirects: URL[] = [];
  while (redirects.length <= MOST_REDIRECTS) {
    const url = redirects.at(-1) ?? first;
    const response = await connection.fetch(url.href, { redirect: 'manual', signal });
    const { status, headers } = response;
    const movedTo = redirects[0]?.href;
    if (response.ok) return { outcome: 'answered', status, text: await textOf(response), movedTo };
    await response.body?.cancel();
    const location = status < 400 && headers.get('location');
    if (!location) return { outcome: 'answered', status, text: '', movedTo };
    const next = new URL(location, url);
    if (!isExampleRedirect(next)) throw new Error('it redirects to an address that is not allowed');
    redirects.push(next);
  }
  throw new Error('it redirects too often');
}

/** Never throws. Each redirect is checked before it is followed. */
export async function fetchExample(address: string, connection: Connection): Promise<Download> {
  const signal = AbortSignal.timeout(connection.patience);
  try {
    return await follow(new URL(address), connection, signal);
  } catch (error) {
    // fetch itself says only that it failed.
    const reason =
      messageOf(error instanceof Error && error.cause ? error.cause : error) || 'the site cannot be reached';
    return { outcome: 'refused', reason: signal.aborted ? `it took over ${connection.patience / SECOND} s` : reason };
  }
}

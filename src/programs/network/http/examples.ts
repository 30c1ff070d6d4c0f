// The documentation's examples, which come from outside the world through the learner's terminal.
import { examplePrefixOf } from '../../../base/example-addresses.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import type { HttpResponse } from '../../../kube/api/node-agent.ts';
import type { WebAnswer, WebRequest } from '../../../kube/network/fetch.ts';
import { Interrupt } from '../../../shell/interpreter/signals.ts';
import type { Invocation } from '../../../shell/program.ts';
import type { Download, Terminal } from '../../../shell/terminal.ts';

const SITE_ADDRESS = '203.0.113.81';
const HOW_TO_PASTE = 'open the address in your browser, and paste the text after `cat > FILE`, ending with Ctrl-D';
const QUESTION = `This is an example of the Kubernetes documentation. The trainer can download
such files from the real Internet, and nothing else. Your answer is kept;
"cka-trainer downloads" changes it.
`;
const NO_WAY_OUT: Download = {
  outcome: 'refused',
  reason: 'only a shell on a host can download, and a script needs --download-examples',
};
const UNANSWERED: Download = { outcome: 'refused', reason: 'you did not answer y' };

/** Any other answer may be the next line of a paste, and decides nothing. */
async function askConsent(terminal: Terminal): Promise<boolean | undefined> {
  terminal.write(QUESTION, 'stderr');
  const answer = await terminal.readLine({ prompt: 'Download the examples? [y/n] ', purpose: 'input' });
  if (answer.kind === 'interrupt') throw new Interrupt();
  const word = answer.kind === 'line' ? answer.text.trim().toLowerCase() : '';
  return ['y', 'yes', 'n', 'no'].includes(word) ? word.startsWith('y') : undefined;
}

async function downloadAt(terminal: Terminal, address: string): Promise<Download> {
  if (!terminal.download) return NO_WAY_OUT;
  const first = await terminal.download({ address });
  if (first.outcome !== 'undecided') return first;
  const consent = await askConsent(terminal);
  return consent === undefined ? UNANSWERED : terminal.download({ address, consent });
}

/** Undefined for any other address. */
export async function downloadExample(
  io: Invocation,
  url: URL,
  followsRedirects = true,
): Promise<HttpResponse | undefined> {
  if (!examplePrefixOf(url)) return undefined;
  const download = await downloadAt(io.terminal, url.href);
  if (download.outcome !== 'answered') {
    const reason = download.outcome === 'refused' ? ` (${download.reason})` : '';
    throw new NotSimulated(`downloading this example${reason}`, HOW_TO_PASTE);
  }
  const { status, text, movedTo } = download;
  if (movedTo && !followsRedirects) return { status: 301, headers: { location: movedTo }, body: '' };
  return { status, headers: { 'content-type': 'text/plain' }, body: text };
}

/** For curl and wget. Their headers and data stay in the simulation. */
export async function answerFromExamples(
  io: Invocation,
  { url, method = 'GET' }: WebRequest,
  followsRedirects = true,
): Promise<WebAnswer | undefined> {
  if (examplePrefixOf(url) && !['GET', 'HEAD'].includes(method))
    throw new NotSimulated(`${method} to ${url.host}`, 'use GET');
  const response = await downloadExample(io, url, followsRedirects);
  return response && { address: SITE_ADDRESS, certificate: undefined, tlsVersion: undefined, response };
}

// What the threads run among which `verify` shares out the questions.
import type { MessagePort } from 'node:worker_threads';
import { type ProofRequest, proveQuestion } from '../trainer/stage/verify.ts';

export function serveProofs(port: MessagePort): void {
  port.on('message', async (request: ProofRequest) => port.postMessage(await proveQuestion(request)));
}

// The entry point of the threads among which `verify` shares out the questions.
import { parentPort } from 'node:worker_threads';
import { type ProofRequest, proveQuestion } from '../trainer/stage/verify.ts';

parentPort?.on('message', async (request: ProofRequest) => parentPort?.postMessage(await proveQuestion(request)));

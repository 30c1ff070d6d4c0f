import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { counted } from '../../base/text.ts';
import type { Bank } from '../../trainer/bank/bank.ts';
import { select } from '../../trainer/bank/create-bank.ts';
import { RequestError } from '../../trainer/errors.ts';
import type { Verdict } from '../../trainer/marks/prove-marks.ts';
import type { ReflexProofRequest } from '../../trainer/reflex/prove.ts';
import { ALL_REFLEXES } from '../../trainer/reflex/topics.ts';
import type { Proof, ProofRequest } from '../../trainer/stage/verify.ts';
import { type BankOptions, openBank, readCompiledBank } from '../installation.ts';
import { print } from '../output.ts';

const MOST_WORKERS = 8;
/** The name by which `--only` takes all of them. */
const REFLEXES = 'reflexes';

type Request = ProofRequest | ReflexProofRequest;

interface VerifyOptions extends BankOptions {
  only?: string[];
  mixes: number;
  marks?: boolean;
}

async function bankOf(folder: string | undefined, options: BankOptions): Promise<Bank> {
  if (folder === undefined) return openBank(options);
  const { withOwnQuestions } = await import('../../trainer/bank/own-questions.ts');
  return withOwnQuestions({ ...readCompiledBank(), entries: [] }, folder);
}

/** The hidden command `worker`: what each of the processes runs among which `verify` shares out the questions. */
export function serveProofs(): void {
  process.on('message', async (request: Request) => {
    const { proveQuestion } = await import('../../trainer/stage/verify.ts');
    const { proveReflex } = await import('../../trainer/reflex/prove.ts');
    process.send?.(await ('prompt' in request ? proveReflex(request) : proveQuestion(request)));
  });
}

/** Takes requests off a queue that it shares with the other workers. */
async function proveInWorker(queue: Request[], report: (proof: Proof, isReflex: boolean) => void): Promise<void> {
  const worker = fork(process.argv[1] ?? '', ['worker']);
  const ended = once(worker, 'exit').then(() => []);
  for (let request = queue.shift(); request; request = queue.shift()) {
    worker.send(request);
    const [proof] = await Promise.race([once(worker, 'message'), ended]);
    const { id } = 'prompt' in request ? request.prompt : request.summary;
    if (!proof) throw new Error(`the worker ended while it proved ${id}`);
    report(proof, 'prompt' in request);
  }
  worker.disconnect();
}

function tallyOf(tried: Proof['tried'], kind: 'mutant' | 'shortcut'): string {
  const verdicts = tried.flatMap((each) => (each.kind === kind ? each.verdict : []));
  const count = (verdict: Verdict): number => verdicts.filter((each) => each === verdict).length;
  return (
    `${counted(verdicts.length, kind)}: ${count('caught')} lost marks, ${count('same')} left the solution's state, ` +
    `${count('equivalent')} listed as equivalent, ${count('missed')} missed.\n`
  );
}

function totalLine({ proved, failed, runs }: Record<'proved' | 'failed' | 'runs', number>, noun: string): string {
  return `${counted(proved, noun)} proved, ${failed} failed, in ${counted(runs, 'run')}.\n`;
}

export async function runVerify(folder: string | undefined, options: VerifyOptions): Promise<number> {
  const { only, mixes, marks } = options;
  const bank = await bankOf(folder, options);
  for (const problem of bank.problems) print(`FAIL ${problem}\n`);
  const names = only?.filter((name) => name !== REFLEXES);
  const questions = names ? [...new Set(names.flatMap((name) => select(bank, name).questions))] : bank.questions;
  const prompts = (only?.includes(REFLEXES) ?? folder === undefined) ? ALL_REFLEXES.prompts : [];
  const queue: Request[] = [
    ...questions.map((summary) => ({ summary, source: bank.source(summary.id), mixes, marks })),
    ...prompts.map((prompt) => ({ prompt, isThorough: only !== undefined || mixes > 0, mixes })),
  ];
  if (queue.length + bank.problems.length === 0) throw new RequestError(`there are no questions in ${folder}`);
  const tried: Proof['tried'] = [];
  const ofQuestions = { proved: 0, failed: bank.problems.length, runs: 0 };
  const ofReflexes = { proved: 0, failed: 0, runs: 0 };

  function report({ id, runs, problems, ...proof }: Proof, isReflex: boolean): void {
    const total = isReflex ? ofReflexes : ofQuestions;
    tried.push(...proof.tried);
    total[problems.length === 0 ? 'proved' : 'failed']++;
    total.runs += runs;
    const details = problems.map((problem) => `${problem.replace(/^/gm, '     ')}\n`).join('');
    if (problems.length > 0) print(`FAIL ${isReflex ? 'reflex ' : ''}${id}\n${details}`);
    else if (!isReflex) print(`ok   ${id}\n`);
  }

  const workers = Math.min(availableParallelism(), MOST_WORKERS, queue.length);
  await Promise.all(Array.from({ length: workers }, () => proveInWorker(queue, report)));
  print(totalLine(ofQuestions, 'question'));
  if (prompts.length > 0) print(totalLine(ofReflexes, 'reflex prompt'));
  if (marks) print(tallyOf(tried, 'mutant') + tallyOf(tried, 'shortcut'));
  return ofQuestions.failed + ofReflexes.failed === 0 ? 0 : 1;
}

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { counted } from '../../base/text.ts';
import type { Bank } from '../../trainer/bank/bank.ts';
import { select } from '../../trainer/bank/create-bank.ts';
import { RequestError } from '../../trainer/errors.ts';
import type { Verdict } from '../../trainer/marks/prove-marks.ts';
import type { Proof, ProofRequest } from '../../trainer/stage/verify.ts';
import { type BankOptions, openBank, readCompiledBank } from '../installation.ts';
import { print } from '../output.ts';

const MOST_WORKERS = 8;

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
  process.on('message', async (request: ProofRequest) => {
    const { proveQuestion } = await import('../../trainer/stage/verify.ts');
    process.send?.(await proveQuestion(request));
  });
}

/** Takes requests off a queue that it shares with the other workers. */
async function proveInWorker(queue: ProofRequest[], report: (proof: Proof) => void): Promise<void> {
  const worker = fork(process.argv[1] ?? '', ['worker']);
  const ended = once(worker, 'exit').then(() => []);
  for (let request = queue.shift(); request; request = queue.shift()) {
    worker.send(request);
    const [proof] = await Promise.race([once(worker, 'message'), ended]);
    if (!proof) throw new Error(`the worker ended while it proved ${request.summary.id}`);
    report(proof);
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

export async function runVerify(folder: string | undefined, options: VerifyOptions): Promise<number> {
  const { only, mixes, marks } = options;
  const bank = await bankOf(folder, options);
  for (const problem of bank.problems) print(`FAIL ${problem}\n`);
  const questions = only ? [...new Set(only.flatMap((name) => select(bank, name).questions))] : bank.questions;
  if (questions.length + bank.problems.length === 0) throw new RequestError(`there are no questions in ${folder}`);
  const queue = questions.map((summary) => ({ summary, source: bank.source(summary.id), mixes, marks }));
  const tried: Proof['tried'] = [];
  const total = { proved: 0, failed: bank.problems.length, runs: 0 };

  function report({ id, runs, problems, ...proof }: Proof): void {
    tried.push(...proof.tried);
    total[problems.length === 0 ? 'proved' : 'failed']++;
    total.runs += runs;
    const details = problems.map((problem) => `${problem.replace(/^/gm, '     ')}\n`).join('');
    print(`${problems.length === 0 ? 'ok  ' : 'FAIL'} ${id}\n${details}`);
  }

  const workers = Math.min(availableParallelism(), MOST_WORKERS, queue.length);
  await Promise.all(Array.from({ length: workers }, () => proveInWorker(queue, report)));
  print(`${counted(total.proved, 'question')} proved, ${total.failed} failed, in ${counted(total.runs, 'run')}.\n`);
  if (marks) print(tallyOf(tried, 'mutant') + tallyOf(tried, 'shortcut'));
  return total.failed === 0 ? 0 : 1;
}

// What is measured from outside: the built program, on a pseudo-terminal or a pipe.

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { median, timeOf } from './timing.ts';
import { medianBesideYardstick, sampleYardstick } from './yardstick.ts';

const BIN = 'dist/cka-trainer.js';
const STARTS = 11;
const RESUMES = 7;
/** A row that ends after `$`. The prompts of earlier commands are on the screen sooner. */
const EMPTY_PROMPT = '$\u001b[0m';
const CHOOSING_TIME = 700;
const PATIENCE = 60_000;
export const SCREEN = { cols: 160, rows: 50 };

function launch(args: string[], home: string) {
  const { CI: _, ...env } = process.env;
  const child = spawn(process.execPath, args, { ...SCREEN, env: { ...env, CKA_TRAINER_HOME: home, TERM: 'xterm' } });
  const exited = new Promise((resolve) => child.onExit(resolve));

  /** Types some keys, and gives all that is written until a text appears. */
  function typeUntil(keys: string, text: string): Promise<string> {
    return new Promise((resolve, reject) => {
      let written = '';
      const listener = child.onData((data) => {
        written += data;
        if (!written.includes(text)) return;
        listener.dispose();
        resolve(written);
      });
      AbortSignal.timeout(PATIENCE).onabort = () => reject(new Error(`"${text}" never came:\n${written.slice(-2000)}`));
      child.write(keys);
    });
  }

  async function stop(): Promise<void> {
    child.kill('SIGTERM');
    await exited;
  }

  return { typeUntil, see: (text: string) => typeUntil('', text), stop };
}

export function timeFirstAnswer(): Promise<number> {
  const args = [BIN, 'sandbox', '--script', '-'];
  return medianBesideYardstick(STARTS, async () => {
    const start = performance.now();
    const trainer = execFile(process.execPath, args);
    const closed = once(trainer, 'close');
    trainer.stdin?.end('kubectl get nodes\n');
    const [answer] = await once(trainer.stdout ?? trainer, 'data');
    const time = performance.now() - start;
    await closed;
    if (!String(answer).includes('Ready')) throw new Error(`no list of nodes: ${answer}`);
    return time;
  });
}

export function timeHome(home: string): Promise<number> {
  return medianBesideYardstick(STARTS, async () => {
    const start = performance.now();
    const trainer = launch([BIN], home);
    await trainer.see('Sandbox');
    const time = performance.now() - start;
    await trainer.stop();
    return time;
  });
}

/** From Enter on a question's row until its prompt, each time in a new start, and after a moment at the menu. */
export function timeFirstOpening(home: () => string, ids: readonly string[]): Promise<number> {
  return medianBesideYardstick(ids.length, async (run) => {
    const trainer = launch([BIN], home());
    await trainer.see('Sandbox');
    await setTimeout(CHOOSING_TIME);
    await trainer.typeUntil('p', 'Choose a topic');
    await trainer.typeUntil('\t', 'All questions');
    await trainer.typeUntil(ids[run] ?? '', '');
    await setTimeout(CHOOSING_TIME);
    const time = await timeOf(() => trainer.typeUntil('\r', 'student@'));
    await trainer.stop();
    return time;
  });
}

/** At a prompt under a full scrollback, or in vim on a Deployment that fills the pane. */
export async function measureEcho(home: string, place: 'prompt' | 'vim'): Promise<{ time: number; mostBytes: number }> {
  const trainer = launch([BIN, 'sandbox'], home);
  await trainer.see('student@');
  if (place === 'prompt') {
    await trainer.typeUntil(`seq 10000 | sed 's/$/ ${'-'.repeat(100)}/'; echo full-$((1 + 1))\r`, 'full-2');
  } else {
    await trainer.typeUntil('kubectl edit deploy coredns -n kube-system\r', 'apiVersion');
    await trainer.typeUntil('Go# ', 'INSERT');
  }
  const times: number[] = [];
  const sizes: number[] = [];
  let line = '';
  for (const key of 'kubectl-get-pods-in-every-namespace') {
    sampleYardstick();
    await setTimeout(50);
    line += key;
    times.push(await timeOf(async () => sizes.push((await trainer.typeUntil(key, line)).length)));
  }
  await trainer.stop();
  return { time: median(times), mostBytes: Math.max(...sizes) };
}

/** From the start of the program to the stored exam's prompt, wherever it was left. */
export function timeResume(home: string): Promise<number> {
  return medianBesideYardstick(RESUMES, async () => {
    const start = performance.now();
    const trainer = launch([BIN], home);
    await trainer.see('Resume');
    await trainer.typeUntil('c', EMPTY_PROMPT);
    const time = performance.now() - start;
    await trainer.stop();
    return time;
  });
}

/** In megabytes, once every host of the stored exam has been visited. It leaves the exam on the last one. */
export async function measureExamMemory(home: string, hosts: readonly string[]): Promise<number> {
  const report = join(home, 'peak-memory');
  const reporter = `import { writeFileSync } from 'node:fs';
    process.on('exit', () => writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS)));`;
  const trainer = launch(['--import', `data:text/javascript,${encodeURIComponent(reporter)}`, BIN], home);
  await trainer.see('Resume');
  await trainer.typeUntil('c', EMPTY_PROMPT);
  for (const [index, host] of hosts.entries()) {
    const login = `${index > 0 ? 'exit\r' : ''}ssh ${host}\r`;
    await trainer.typeUntil(`${login}echo resumed-$((100 + ${index}))\r`, `resumed-${100 + index}`);
  }
  await trainer.stop();
  return Number(readFileSync(report, 'utf8')) / 1024;
}

// A real control plane that holds the standard cluster, and the bash that runs a case against it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Step } from '../case-file.ts';
import { bashScriptOf, countFinished, resultsOf } from '../case-script.ts';
import { cleanUpAtExit, type RealCluster, until } from '../real-cluster.ts';
import { type Place, startComponents } from './components.ts';
import { startKubelets } from './kubelets.ts';

const SYSTEM_PODS = 12;
/** Longer than the controllers' batching delays of one second. */
const QUIET_MILLISECONDS = 1300;
const MOST_WAITS = 15;

/** The function resolves once nothing has been written for a while; at once where nothing was since its last call. */
function settlerOf(etcd: string): () => Promise<void> {
  let seen: string | undefined;
  return async () => {
    for (let waits = 0; waits < MOST_WAITS; waits++) {
      const response = await fetch(`${etcd}/v3/kv/range`, { method: 'POST', body: '{"key":"AA=="}' });
      const { revision } = JSON.parse(await response.text()).header;
      if (revision === seen) return;
      seen = revision;
      await sleep(QUIET_MILLISECONDS);
    }
  };
}

/** After each step, bash waits for a line on descriptor 3, which it gets once the cluster has settled. */
export async function runInBash(
  steps: Step[],
  place: Place,
  settle: () => Promise<void>,
  seconds: number,
): Promise<Step[]> {
  const { folder, env, stopped } = place;
  const script = join(folder, 'case.sh');
  writeFileSync(script, bashScriptOf(steps, 'read -r _ <&3\n'));
  // In a process group of its own, so that what a step started ends with it.
  const bash = spawn('bash', [script], {
    cwd: env.HOME,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [, out, errors, release] = bash.stdio as unknown as [null, Readable, Readable, Writable];
  function killGroup(): void {
    try {
      process.kill(-Number(bash.pid), 'SIGKILL');
    } catch {
      // Nothing of it was left.
    }
  }
  const timer = setTimeout(killGroup, seconds * 1000);
  stopped.addEventListener('abort', killGroup);
  bash.on('exit', killGroup);

  let [stdout, stderr, released] = ['', '', 0];
  release.on('error', () => {});
  errors.setEncoding('utf8').on('data', (text: string) => {
    stderr += text;
  });
  out.setEncoding('utf8').on('data', (text: string) => {
    stdout += text;
    for (; released < countFinished(stdout); released++) settle().then(() => release.write('\n'), killGroup);
  });
  await once(bash, 'close');
  clearTimeout(timer);
  stopped.removeEventListener('abort', killGroup);
  return resultsOf(steps, stdout, stderr);
}

/** `seconds` limits each run. In `env`, the real kubectl reaches this cluster. */
export async function startControlPlane(seconds = 1200): Promise<RealCluster & Pick<Place, 'env'>> {
  const folder = mkdtempSync(join(tmpdir(), 'reference-'));
  const PATH = [process.env.K8S_BIN, process.env.PATH].filter(Boolean).join(delimiter);
  const env = { PATH, HOME: join(folder, 'home'), TZ: 'UTC', LC_ALL: 'C.UTF-8' };
  const stopper = new AbortController();
  const place = { folder, env, stopped: stopper.signal };
  const stop = cleanUpAtExit(() => {
    stopper.abort();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  try {
    const { api, etcd } = await startComponents(place);
    execFileSync('kubectl', ['create', '-f', join(import.meta.dirname, 'standard-cluster.yaml')], {
      env,
      stdio: 'pipe',
    });
    await startKubelets(api, place.stopped);
    await until('the system Pods', async () => {
      const running = await api.call('GET', '/api/v1/pods?fieldSelector=status.phase=Running');
      return JSON.parse(running).items.length === SYSTEM_PODS;
    });
    const settle = settlerOf(etcd);
    await settle();
    return { env, stop, run: (steps) => runInBash(steps, place, settle, seconds) };
  } catch (error) {
    stop();
    throw error;
  }
}

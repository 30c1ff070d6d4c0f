// Three hosts that are made of namespaces. Their network reaches nothing else, and their root is an unprivileged
// user of this machine, so the kernel refuses them any change to it.
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { cleanUpAtExit, until } from '../real-cluster.ts';

/** The id that a host's root has on this machine. */
export const FIRST_ID = 1_000_000;

const NAMES = ['controlplane', 'worker-1', 'worker-2'];
const env = { PATH: '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin', HOME: '/root' };

export interface Host {
  name: string;
  /** As the host's root. */
  run(...command: string[]): Promise<{ stdout: string; stderr: string; status: number }>;
  /** As `run`, for a command that is given input while it runs. */
  start(...command: string[]): ChildProcessWithoutNullStreams;
}

const read = (path: string): string => readFileSync(path, 'utf8');

export const hostScript = (name: string): string => read(join(import.meta.dirname, 'host', name));

function hostOf(name: string, pid: string): Host {
  const start: Host['start'] = (...command) => spawn('nsenter', ['-t', pid, '--all', ...command], { env });
  const run: Host['run'] = async (...command) => {
    const child = start(...command);
    child.stdin.end();
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { stdout, stderr, status };
  };
  return { name, run, start };
}

/** Gives the id, on this machine, of the host's first process. */
function boot(name: string, root: string, cgroup: string, enter: string[], seconds: number): Promise<string> {
  mkdirSync(cgroup);
  execFileSync('chown', ['-R', `${FIRST_ID}:${FIRST_ID}`, cgroup]);
  const command = [
    ...['-s', 'KILL', String(seconds)],
    ...['sh', '-c', 'echo 0 >"$0/cgroup.procs" && exec "$@"', cgroup],
    ...['nsenter', ...enter],
    ...['unshare', '--net', '--mount', '--pid', '--cgroup', '--uts', '--ipc', '--kill-child'],
    ...['bash', '-c', hostScript('boot'), 'boot', root, name],
  ];
  spawn('timeout', command, { env, cwd: '/', stdio: ['ignore', 'ignore', 'inherit'] });
  const isFirst = (pid: string): boolean => pid !== '' && /^NSpid:.*\t1$/m.test(read(`/proc/${pid}/status`));
  return until(`${name} to boot`, async () => read(`${cgroup}/init.scope/cgroup.procs`).split('\n').find(isFirst));
}

/** The hosts, booted from the files in `root`. They end by themselves after `seconds`, even if this process is killed. */
export async function startHosts(root: string, seconds: number): Promise<{ hosts: Host[]; stop(): void }> {
  const cgroups = /(\S+) cgroup2 \S+ 0 0/.exec(read('/proc/mounts'))?.[1];
  if (!cgroups) throw new Error('the hosts need a cgroup2 mount');
  // A cgroup of our own is what systemd needs, and what lets one write end every process.
  const cgroup = mkdtempSync(`${cgroups}/nodes-`);
  // This holds the user namespace and the switch. It ends when its input does.
  const holder = spawn('unshare', ['--user', '--net', 'sh', '-c', 'echo; exec cat'], { env });
  const stop = cleanUpAtExit(() => {
    holder.kill();
    writeFileSync(`${cgroup}/cgroup.kill`, '1');
    const remove = 'until find "$0" -depth -type d -delete 2>/dev/null; do sleep 0.2; done';
    execFileSync('timeout', ['60', 'sh', '-c', remove, cgroup]);
  });
  const enter = ['-t', String(holder.pid), '--user', '--net'];
  const ip = (words: string): Buffer => execFileSync('nsenter', [...enter, 'ip', ...words.split(' ')], { env });
  try {
    await once(holder.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    for (const map of ['uid_map', 'gid_map']) writeFileSync(`/proc/${holder.pid}/${map}`, `0 ${FIRST_ID} 65536`);
    ip('link add switch up type bridge');
    const hosts = NAMES.map(async (name, number) => {
      const pid = await boot(name, root, `${cgroup}/${name}`, enter, seconds);
      ip(`link add port${number} up master switch type veth peer name eth0 netns ${pid}`);
      return hostOf(name, pid);
    });
    return { hosts: await Promise.all(hosts), stop };
  } catch (error) {
    stop();
    throw error;
  }
}

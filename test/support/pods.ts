import { toYaml } from '../../src/base/yaml/write.ts';
import type { Container, Pod, PodSpec } from '../../src/kube/api/generated/types.ts';
import { openSandbox } from './world.ts';

export const SLEEPER = { name: 'app', image: 'busybox', command: ['sleep', '3600'] };
export const NGINX = { name: 'app', image: 'nginx:1.27' };

export function script(text: string, more: Partial<Container> = {}): Container {
  return { name: 'app', image: 'busybox', command: ['sh', '-c', text], ...more };
}

export function manifestOf(spec: PodSpec, name = 'demo'): string {
  return toYaml({ apiVersion: 'v1', kind: 'Pod', metadata: { name, labels: { app: name } }, spec });
}

/** A sandbox in which the learner has run `before`, and then created the Pod `demo`. */
export async function startPod(container: Container, more: Partial<PodSpec> = {}, before = '') {
  const { world, run } = await openSandbox();
  const out = async (command: string) => {
    const { stdout, stderr } = await run(command);
    return (stdout + stderr).trimEnd();
  };
  await run(before);
  const created = await run(`k create -f - <<'END'\n${manifestOf({ containers: [container], ...more })}END`);
  if (created.status !== 0) throw new Error(created.stderr);
  const pod = () => world.view.get('pods', { namespace: 'default', name: 'demo' }) as Pod;
  return {
    world,
    run,
    out,
    pod,
    /** The READY, STATUS and RESTARTS columns. */
    row: async (name = 'demo') => (await out(`k get pod ${name} --no-headers`)).split(/\s+/).slice(1, 4).join(' '),
    inside: (command: string) => out(`k exec demo -c app -- sh -c '${command}'`),
    events: () => world.view.list('events', 'default').map(({ reason, message }) => `${reason}: ${message}`),
    why: () =>
      world.agent
        .explain(pod())
        .map(({ explanation }) => explanation)
        .join('\n'),
  };
}

import { toYaml } from '../../../src/base/yaml/write.ts';
import { mapCluster } from '../../../src/trainer/coach/map/cluster-map.ts';
import { formatMap } from '../../../src/trainer/coach/map/map-text.ts';
import { explain } from '../../../src/trainer/coach/why/why.ts';
import { NGINX } from '../../support/pods.ts';
import { openSandbox } from '../../support/world.ts';

/** The command that creates a Pod, labelled `app=NAME`. */
export function createPod(name: string, spec: object = {}) {
  const metadata = { name, labels: { app: name } };
  return `k create -f - <<'END'\n${toYaml({ apiVersion: 'v1', kind: 'Pod', metadata, spec: { containers: [NGINX], ...spec } })}END`;
}

/** A sandbox in which these commands have succeeded. */
export async function after(...commands: string[]) {
  const { world, run } = await openSandbox();
  async function then(...more: string[]) {
    for (const command of more) {
      const { status, stderr } = await run(command);
      if (status !== 0) throw new Error(`${command}: ${stderr}`);
    }
  }
  await then(...commands);
  return {
    world,
    type: then,
    why: (words: string) => explain(words.split(' ').filter(Boolean), world),
    map: (showsAll = false) => formatMap(mapCluster(world, showsAll)),
  };
}

import { describe, expect, test } from 'vitest';
import { releaseBefore, WORLD_RELEASES } from '../../src/releases/index.ts';
import { openSandbox } from '../support/world.ts';
import type { Examples } from './examples/example.ts';

const sandboxes = new Map<string, ReturnType<typeof openSandbox>>();

/** The examples share one cluster of each release. Each has a namespace of its own. */
async function outputOn(release: (typeof WORLD_RELEASES)[number], name: string, script: string) {
  const sandbox = sandboxes.get(release.minor) ?? openSandbox({ release, addons: ['metrics-server', 'gateway-api'] });
  sandboxes.set(release.minor, sandbox);
  const { run } = await sandbox;
  const namespace = name.toLowerCase();
  await run(`kubectl create namespace ${namespace}; kubectl config set-context --current --namespace=${namespace}`);
  return (await run(`{ ${script}\n} 2>&1`)).stdout;
}

describe.each(WORLD_RELEASES.slice(1))('Kubernetes $minor', async (release) => {
  // Written inside import(), the path would become a list of files that Vitest caches, without a new release's.
  const path = `./examples/${release.minor}.ts`;
  const { examples }: { examples: Examples } = await import(path);

  test.each(Object.keys(release.differences))('brings %s', async (name) => {
    const example = examples[name];
    if (!example) throw new Error(`${path} lacks ${name}`);
    const [script, expected] = example;
    expect(await outputOn(release, name, script)).toMatch(expected);
    expect(await outputOn(releaseBefore(release), name, script)).not.toMatch(expected);
  });
});

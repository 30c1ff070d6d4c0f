import { expect } from 'vitest';
import type { WorldOptions } from '../../../src/world/world.ts';
import { openSandbox } from '../../support/world.ts';

/** A sandbox in which every command must succeed. */
export async function openCluster(options: Partial<WorldOptions> = {}) {
  const { world, run } = await openSandbox(options);
  async function sh(command: string) {
    const { stdout, stderr, status } = await run(command);
    expect(status, `${command}\n${stderr}`).toBe(0);
    return stdout.trim();
  }
  const apply = (manifest: object) => sh(`kubectl apply -f - <<'END'\n${JSON.stringify(manifest)}\nEND`);
  const pods = () => world.view.list('pods', 'default');
  const messages = (reason: string) =>
    world.view
      .list('events', 'default')
      .filter((event) => event.reason === reason)
      .map(({ message }) => message);
  return { world, view: world.view, sh, apply, pods, messages };
}

export const named = (name: string) => ({ namespace: 'default', name });

// The kuberc file, in which a user keeps aliases for commands and defaults for flags.

import { messageOf } from '../../../base/text.ts';
import { parseYaml } from '../../../base/yaml/read.ts';
import type { Release } from '../../../releases/index.ts';
import type { Invocation } from '../../../shell/program.ts';
import { KubectlError } from '../errors.ts';
import type { Preferences } from './schema.ts';

export const NO_PREFERENCES: Preferences = {
  apiVersion: 'kubectl.config.k8s.io/v1beta1',
  kind: 'Preference',
  defaults: null,
  aliases: null,
};

/** Undefined where KUBERC=off. `isNamed` tells a file that the user has named from the usual one. */
export function locatePreferences(
  { env }: Invocation,
  release: Release,
  flag: string,
): { path: string; isNamed: boolean } | undefined {
  if (env.KUBERC === 'off' && flag) {
    throw new KubectlError('disabling kuberc via KUBERC=off and passing kuberc flag are mutually exclusive');
  }
  if (env.KUBERC === 'off') return undefined;
  const named = flag || (release.has('kubercFromEnvironment') && env.KUBERC);
  return { path: named || `${env.HOME}/.kube/kuberc`, isNamed: Boolean(named) };
}

/** Few have such a file, so its schema is loaded only for them. */
export async function readPreferences({ files }: Invocation, path: string): Promise<Preferences> {
  const { preferencesFrom } = await import('./schema.ts');
  try {
    return preferencesFrom(parseYaml(files.read(path)));
  } catch (error) {
    throw new KubectlError(messageOf(error));
  }
}

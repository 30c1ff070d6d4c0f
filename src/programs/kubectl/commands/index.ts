import type { KubectlCommand } from '../session.ts';
import { auth } from './access/auth.ts';
import { certificate } from './access/certificate.ts';
import { CONTAINER_COMMANDS } from './containers/index.ts';
import { top } from './containers/top/top.ts';
import { create } from './create.ts';
import { autoscale } from './generate/autoscale.ts';
import { expose } from './generate/expose.ts';
import { get } from './get/get.ts';
import { kustomize } from './kustomize.ts';
import { options } from './options.ts';
import { version } from './version.ts';

/** By the heading under which `kubectl --help` lists them. */
const GROUPS: Record<string, readonly KubectlCommand[]> = {
  'Basic Commands': [create, expose, get],
  'Deploy Commands': [autoscale],
  'Cluster Management Commands': [certificate, top],
  'Troubleshooting and Debugging Commands': [...CONTAINER_COMMANDS, auth],
  'Advanced Commands': [kustomize],
  'Settings Commands': [],
  'Other Commands': [options, version],
};

export const COMMANDS: readonly KubectlCommand[] = Object.entries(GROUPS).flatMap(([group, commands]) =>
  commands.map((command) => ({ ...command, group })),
);

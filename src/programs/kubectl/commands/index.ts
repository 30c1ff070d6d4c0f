import type { KubectlCommand } from '../session.ts';
import { create } from './create.ts';
import { get } from './get/get.ts';
import { options } from './options.ts';
import { version } from './version.ts';

/** By the heading under which `kubectl --help` lists them. */
const GROUPS: Record<string, readonly KubectlCommand[]> = {
  'Basic Commands': [create, get],
  'Deploy Commands': [],
  'Cluster Management Commands': [],
  'Troubleshooting and Debugging Commands': [],
  'Advanced Commands': [],
  'Settings Commands': [],
  'Other Commands': [options, version],
};

export const COMMANDS: readonly KubectlCommand[] = Object.entries(GROUPS).flatMap(([group, commands]) =>
  commands.map((command) => ({ ...command, group })),
);

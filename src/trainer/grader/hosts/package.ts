import * as z from 'zod';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import { hostField, machineOf, onHost, problemsOfEach, unlessAmiss } from './machine.ts';

const holdText = (held: boolean): string => (held ? 'held' : 'not held');

export const installedPackage = defineProbe({
  name: 'package',
  summary: 'Packages are installed on a machine, at a version, and held or not.',
  schema: z.strictObject({
    name: oneOrMore(z.string()),
    host: hostField,
    version: z.string().optional().describe("Such as 1.34.3, without the package's revision."),
    held: z.boolean().optional(),
  }),
  wanted: ({ name, host, version, held }) =>
    clauses(
      `${listed(name)} installed${onHost(host)}`,
      version && `at ${version}`,
      held !== undefined && holdText(held),
    ),
  observe({ name: names, version, held, ...place }, scene) {
    const { packages } = machineOf(place, scene);
    return unlessAmiss(
      problemsOfEach(names, (name) => {
        const installed = packages.installed.get(name);
        if (!installed) return 'is not installed';
        if (version && !installed.startsWith(`${version}-`)) return `is at ${installed}`;
        return held !== undefined && packages.held.has(name) !== held && `is ${holdText(!held)}`;
      }),
    );
  },
});

import * as z from 'zod';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, oneOrMore, scalarText } from '../probe.ts';
import { hostField, machineOf, onHost, problemsOfEach, unlessAmiss } from './machine.ts';

const swapText = (isOn: boolean): string => `swap ${isOn ? 'on' : 'off'}`;

export const kernel = defineProbe({
  name: 'kernel',
  summary: "A machine's kernel has modules, settings and swap as wanted, now or after a reboot.",
  schema: z.strictObject({
    host: hostField,
    modules: oneOrMore(z.string()).default([]),
    sysctl: z.record(z.string(), scalarText).default({}),
    swap: z.boolean().optional(),
    lasting: z.boolean().optional().describe('Judge what a reboot would put in force, and not the present.'),
  }),
  wanted: ({ host, modules, sysctl, swap, lasting }) =>
    clauses(
      modules.length > 0 && `${listed(modules)} loaded`,
      ...Object.entries(sysctl).map(([name, value]) => `${name} = ${value}`),
      swap !== undefined && swapText(swap),
      `${lasting ? 'after a reboot' : 'now'}${onHost(host)}`,
    ),
  observe({ modules, sysctl, swap, lasting, ...place }, scene) {
    const present = machineOf(place, scene).kernel;
    const state = lasting ? present.stateAtBoot() : present;
    const hasSwap = state.swaps.size > 0;
    const { passed, found } = unlessAmiss([
      ...problemsOfEach(modules, (name) => !state.modules.has(name) && 'is not loaded'),
      ...Object.entries(sysctl).map(([name, value]) => {
        const found = state.settings.get(name);
        return (
          found !== value &&
          (found === undefined ? `${name} does not exist, as its module is not loaded` : `${name} is ${found}`)
        );
      }),
      swap !== undefined && swap !== hasSwap && `swap is ${hasSwap ? 'on' : 'off'}`,
    ]);
    return { passed, found: lasting ? `after a reboot, ${found}` : found };
  },
});

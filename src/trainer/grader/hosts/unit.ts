import * as z from 'zod';
import { defineProbe, Missing } from '../probe.ts';
import { hostField, machineOf, onHost } from './machine.ts';

function stateText(active: boolean | undefined, enabled: boolean | undefined): string {
  return [
    active !== undefined && (active ? 'running' : 'not running'),
    enabled !== undefined && (enabled ? 'enabled' : 'not enabled'),
  ]
    .filter(Boolean)
    .join(active === enabled ? ' and ' : ', but ');
}

export const unit = defineProbe({
  name: 'unit',
  summary: 'A systemd service is running, or enabled, or is not.',
  schema: z
    .strictObject({
      name: z.string(),
      host: hostField,
      active: z.boolean().optional(),
      enabled: z.boolean().optional(),
    })
    .refine(({ active, enabled }) => active !== undefined || enabled !== undefined, 'needs active or enabled'),
  wanted: ({ name, host, active, enabled }) => `${name}${onHost(host)} ${stateText(active, enabled)}`,
  observe({ name, active, enabled, ...place }, scene) {
    const { services, hostname } = machineOf(place, scene);
    const enablement = services.enablementOf(name);
    if (enablement === undefined) throw new Missing(`${hostname} has no unit ${name}`);
    const [isActive, isEnabled] = [services.isActive(name), enablement === 'enabled'];
    return {
      passed: isActive === (active ?? isActive) && isEnabled === (enabled ?? isEnabled),
      found: `it is ${stateText(isActive, isEnabled)}`,
    };
  },
});

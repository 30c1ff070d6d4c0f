import { getKey } from '../../../base/json.ts';
import { parseOptions } from '../../../shell/options.ts';
import { fail, type Host, type HostCommand, isRoot } from '../host-command.ts';
import { ACTIONS } from './actions.ts';
import { QUERIES } from './queries.ts';
import { serviceName } from './report.ts';

const OPTIONS = 'now q|quiet a|all full|l no-pager no-legend failed value t|type= state= n|lines= p|property=';

export function unitNames({ machine }: Host): string[] {
  return machine.services.list().map(({ name }) => name);
}

export const systemctl: HostCommand = {
  name: 'systemctl',
  run(invocation, { machine }): number | Promise<number> {
    const options = parseOptions(invocation.args, OPTIONS);
    const [verb = 'list-units', ...units] = options.operands;
    const names = units.map(serviceName);
    const action = getKey(ACTIONS, verb);
    if (action && !isRoot(invocation)) {
      const subject = names[0] ? `${verb} ${names[0]}.service` : verb.replace('daemon-reload', 'reload daemon');
      return fail(invocation, `Failed to ${subject}: Interactive authentication required.`);
    }
    const run = action ?? getKey(QUERIES, verb);
    return run ? run({ invocation, machine, options, names }) : fail(invocation, `Unknown command verb '${verb}'.`);
  },
  complete: ({ args }, host) => (args.length === 0 ? Object.keys({ ...ACTIONS, ...QUERIES }) : unitNames(host)),
};

export const service: HostCommand = {
  name: 'service',
  run(invocation, host): number | Promise<number> {
    const [name, verb] = invocation.args;
    if (name === '--status-all') return systemctl.run({ ...invocation, args: ['--all'] }, host);
    if (!name || !verb) return fail(invocation, 'Usage: service NAME start|stop|restart|status');
    return systemctl.run({ ...invocation, args: [verb, name] }, host);
  },
  complete: ({ args }, host) => (args.length === 0 ? unitNames(host) : ['start', 'stop', 'restart', 'status']),
};

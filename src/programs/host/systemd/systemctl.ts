import { minBy } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';
import { getKey } from '../../../base/json.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { wildcard } from '../../../base/regex.ts';
import { fail, type Host, type HostCommand, isRoot, print } from '../host-command.ts';
import { readOptions } from '../options.ts';
import { ACTIONS } from './actions.ts';
import { QUERIES } from './queries.ts';
import { serviceName } from './report.ts';
import { adviceFor } from './verb.ts';

export const SYSTEMD_VERSION = 'systemd 255 (255.4-1ubuntu8.11)';

const OPTIONS = {
  simulated:
    'now q|quiet a|all full|l no-pager no-legend no-block no-ask-password system plain failed value version P= t|type= state= n|lines= p|property= s|signal=',
  lacking: `user H host M machine r recursive reverse before after with-dependencies job-mode T show-transaction show-types
    check-inhibitors i kill-whom kill-value what dry-run wait no-wall no-reload no-warn legend global runtime f force
    preset-mode root image o output firmware-setup timestamp read-only mkdir marked drop-in when`,
};

const LACKING_VERBS =
  `kexec list-automounts list-paths list-sockets list-timers list-dependencies list-machines list-jobs help
  try-reload-or-restart force-reload condrestart isolate clean freeze thaw set-property bind mount-image service-log-level
  service-log-target whoami reenable preset preset-all link add-wants add-requires get-default set-default cancel
  show-environment set-environment unset-environment import-environment log-level log-target service-watchdogs default
  rescue emergency halt poweroff soft-reboot exit switch-root suspend hibernate hybrid-sleep`.split(/\s+/);

/** Units that an Ubuntu server has, but these machines do not. */
const LACKING_UNIT = /\.(timer|target|mount|swap|slice|scope|path)$|^(systemd-.*|apparmor|dbus|rsyslog|snapd|ufw)$/;
const MOST_EDITS = 5;

export function unitNames({ machine }: Host): string[] {
  return machine.services.list().map(({ name }) => name);
}

function unknownVerb(typed: string): string {
  const verbs = [...Object.keys({ ...ACTIONS, ...QUERIES }), ...LACKING_VERBS];
  const near = verbs.filter((verb) => distance(verb, typed) <= MOST_EDITS);
  const closest = verbs.find((verb) => verb.startsWith(typed)) ?? minBy(near, (verb) => distance(verb, typed));
  return `Unknown command verb '${typed}'${closest ? `, did you mean '${closest}'?` : '.'}`;
}

function refusal(verb: string, name: string | undefined): string {
  const why = 'Interactive authentication required.';
  if (verb.startsWith('daemon-')) return `Reload daemon failed: ${why}`;
  if (!name || /^(enable|disable|mask|unmask|revert)$/.test(verb)) return `Failed to ${verb} unit: ${why}`;
  return `Failed to ${verb} ${name}.service: ${why}\n${adviceFor(name)}`;
}

export const systemctl: HostCommand = {
  name: 'systemctl',
  run(invocation, host): number | Promise<number> {
    const options = readOptions(invocation, OPTIONS);
    if (options.has('version')) return print(invocation, [SYSTEMD_VERSION]);
    const [verb = 'list-units', ...units] = options.operands;
    const action = getKey(ACTIONS, verb);
    const run = action ?? getKey(QUERIES, verb);
    if (LACKING_VERBS.includes(verb))
      throw new NotSimulated(`systemctl ${verb}`, 'use status, cat, show, start, stop, restart, enable or disable');
    if (!run) return fail(invocation, unknownVerb(verb));
    const matching = (name: string): string[] => unitNames(host).filter((each) => wildcard(name).test(each));
    const isPattern = (name: string): boolean => name.includes('*') && !verb.startsWith('list-');
    const names = units.map(serviceName).flatMap((name) => (isPattern(name) ? matching(name) : name));
    const type = options.value('t') ?? 'service';
    const lacking = names.find((name) => LACKING_UNIT.test(name)) ?? (type !== 'service' && `type ${type}`);
    if (lacking) throw new NotSimulated(`the unit ${lacking}`, '`systemctl list-unit-files` shows those that are');
    if (action && !isRoot(invocation)) return fail(invocation, refusal(verb, names[0]));
    return run({ invocation, machine: host.machine, options, names });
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

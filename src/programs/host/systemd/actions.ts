import { listIfFolder } from '../../../machine/config-files.ts';
import { ENABLED_FOLDER } from '../../../machine/systemd/services.ts';
import { readUnit, UNIT_FOLDERS } from '../../../machine/systemd/unit-file.ts';
import { baseName, parentOf } from '../../../shell/paths.ts';
import { shellQuote } from '../../../shell/quote.ts';
import { fail, forEach } from '../host-command.ts';
import { endingSignal } from '../system/processes.ts';
import { adviceFor, type Verb, type VerbCall, warnIfStale } from './verb.ts';

const NOT_LOADED = 5;
const LOCAL_UNITS = '/etc/systemd/system';

type Action = (call: VerbCall, name: string) => number;

function onEach(action: Action): Verb {
  return (call) => {
    if (call.names.length === 0) return fail(call.invocation, 'Too few arguments.');
    return forEach(call.names, (name) => action(call, name));
  };
}

function launch(verb: 'start' | 'restart'): Action {
  return (call, name) => {
    const { invocation, machine } = call;
    warnIfStale(call, name);
    const problem = machine.services[verb](name);
    const service = machine.services.find(name);
    if (problem) {
      const advice = service?.settingProblem ? `\n${adviceFor(name)}` : '';
      return fail(invocation, `Failed to ${verb} ${name}.service: ${problem}${advice}`, service ? 1 : NOT_LOADED);
    }
    if (!service?.reportsItsStart || service.result === 'success' || call.options.has('no-block')) return 0;
    return fail(
      invocation,
      `Job for ${name}.service failed because the control process exited with error code.\nSee "systemctl status ${name}.service" and "journalctl -xeu ${name}.service" for details.`,
    );
  };
}

const stop: Action = (call, name) => {
  const { services } = call.machine;
  if (!services.find(name)) {
    return fail(call.invocation, `Failed to stop ${name}.service: Unit ${name}.service not loaded.`, NOT_LOADED);
  }
  warnIfStale(call, name);
  services.stop(name);
  return 0;
};

const enable: Action = (call, name) => {
  const { invocation, machine, options } = call;
  const before = machine.services.enablementOf(name);
  if (!before) return fail(invocation, `Failed to enable unit: Unit ${name}.service does not exist`);
  if (before === 'masked')
    return fail(invocation, `Failed to enable unit: Unit file ${LOCAL_UNITS}/${name}.service is masked.`);
  if (before === 'static') invocation.err('The unit files have no installation config, so they cannot be enabled.\n');
  if (before === 'disabled') {
    machine.services.setEnabled(name, true);
    invocation.err(`Created symlink ${ENABLED_FOLDER}/${name}.service → ${readUnit(machine.files, name)?.path}.\n`);
  }
  machine.services.reload();
  return options.has('now') ? launch('start')(call, name) : 0;
};

const disable: Action = (call, name) => {
  const { invocation, machine, options } = call;
  const before = machine.services.enablementOf(name);
  if (!before) return fail(invocation, `Failed to disable unit: Unit ${name}.service does not exist`);
  if (before === 'enabled') invocation.err(`Removed "${ENABLED_FOLDER}/${name}.service".\n`);
  machine.services.setEnabled(name, false);
  machine.services.reload();
  return options.has('now') ? stop(call, name) : 0;
};

const mask: Action = (call, name) => {
  const { invocation, machine, options } = call;
  const path = `${LOCAL_UNITS}/${name}.service`;
  if (machine.files.linkTarget(path) !== '/dev/null') {
    if (machine.files.stat(path)) return fail(invocation, `Failed to mask unit: File ${path} already exists.`);
    machine.files.symlink('/dev/null', path);
    invocation.err(`Created symlink ${path} → /dev/null.\n`);
  }
  machine.services.reload();
  return options.has('now') ? stop(call, name) : 0;
};

const unmask: Action = ({ invocation, machine }, name) => {
  const path = `${LOCAL_UNITS}/${name}.service`;
  if (machine.files.linkTarget(path) !== '/dev/null') return 0;
  machine.files.remove(path);
  machine.services.reload();
  invocation.err(`Removed "${path}".\n`);
  return 0;
};

/** Takes away the drop-ins and the copy that override a package's unit. */
const revert: Action = ({ invocation, machine: { files, services } }, name) => {
  const own = `${LOCAL_UNITS}/${name}.service`;
  const dropIns = listIfFolder(files, `${own}.d`) ?? [];
  const isPackaged = files.stat(`${UNIT_FOLDERS.at(-1)}/${name}.service`) !== undefined;
  for (const path of [...dropIns.map((each) => `${own}.d/${each}`), `${own}.d`, ...(isPackaged ? [own] : [])]) {
    if (!files.stat(path)) continue;
    files.remove(path);
    invocation.err(`Removed "${path}".\n`);
  }
  services.reload();
  return 0;
};

const kill: Action = ({ invocation, machine, options }, name) => {
  const signal = endingSignal('systemctl kill', options.value('s') ?? 'TERM');
  const service = machine.services.find(name);
  if (!service) return fail(invocation, `Failed to kill unit ${name}.service: Unit ${name}.service not loaded.`);
  service.process?.kill?.(signal);
  return 0;
};

const edit: Verb = async ({ invocation, machine, options, names: [name = ''] }) => {
  const { files, services } = machine;
  const unit = readUnit(files, name);
  if (!unit) return fail(invocation, `No files found for ${name}.service.`);
  const path = `${LOCAL_UNITS}/${name}.service${options.has('full') ? '' : '.d/override.conf'}`;
  const source = options.has('full') ? unit.path : path;
  const content = files.stat(source) ? files.read(source) : '';
  const folder = parentOf(path);
  const draft = `${folder}/.#${baseName(path)}.draft`;
  const hadFolder = files.stat(folder) !== undefined;
  files.write(draft, content, { parents: true });
  const { SYSTEMD_EDITOR, EDITOR, VISUAL } = invocation.env;
  const status = await invocation.run(`${SYSTEMD_EDITOR || EDITOR || VISUAL || 'vi'} ${shellQuote([draft])}`);
  if (status === 0 && files.stat(draft) && files.read(draft) !== content) files.rename(draft, path);
  files.remove(draft);
  if (!hadFolder && files.list(folder).length === 0) files.remove(folder);
  if (status !== 0) return 1;
  services.reload();
  return 0;
};

const reloadUnits: Verb = ({ machine }) => {
  machine.services.reload();
  return 0;
};

/** The subcommands that only root may use. */
export const ACTIONS: Readonly<Record<string, Verb>> = {
  start: onEach(launch('start')),
  restart: onEach(launch('restart')),
  'reload-or-restart': onEach(launch('restart')),
  'try-restart': onEach((call, name) => (call.machine.services.isActive(name) ? launch('restart')(call, name) : 0)),
  reload: onEach(({ invocation }, name) =>
    fail(
      invocation,
      `Failed to reload ${name}.service: Job type reload is not applicable for unit ${name}.service.`,
      3,
    ),
  ),
  stop: onEach(stop),
  enable: onEach(enable),
  disable: onEach(disable),
  mask: onEach(mask),
  unmask: onEach(unmask),
  revert: onEach(revert),
  kill: onEach(kill),
  edit,
  'daemon-reload': reloadUnits,
  'daemon-reexec': reloadUnits,
  'reset-failed': ({ machine, names }) => {
    for (const service of machine.services.list())
      if (names.length === 0 || names.includes(service.name)) service.resetFailure();
    return 0;
  },
  reboot: ({ invocation }) => invocation.run('reboot'),
};

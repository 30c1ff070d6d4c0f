import { ApiError } from '../../../kube/api/errors.ts';
import { installedRelease } from '../../../machine/packages/binaries.ts';
import { CommandLineError, notSimulatedCommand } from '../../command-line/command.ts';
import { flag } from '../../command-line/flags.ts';
import { cobraHelp } from '../../command-line/help.ts';
import { cobraCommand } from '../cobra-command.ts';
import { print } from '../host-command.ts';
import { config } from './config.ts';
import { exec, inspect, logs, remove, stop } from './containers.ts';
import { images, inspectImage, pullImage } from './images.ts';
import { info } from './info.ts';
import { pods, ps } from './lists.ts';
import { inspectPod, removePod, stopPod } from './sandboxes.ts';
import { CrictlError, define, Session } from './session.ts';
import { CRICTL_SURFACE } from './surface.ts';

const version = define({
  name: 'version',
  summary: "Print the runtime's name and version",
  run(session): void {
    session.containers();
    const release = installedRelease(session.host.machine.files, 'containerd');
    print(session.io, [
      'Version:  0.1.0',
      'RuntimeName:  containerd',
      `RuntimeVersion:  ${release}`,
      'RuntimeApiVersion:  v1',
    ]);
  },
});

const root: ReturnType<typeof define> = define({
  name: 'crictl',
  summary: "Speak to this node's container runtime, which works without the API server",
  persistentFlags: { runtimeEndpoint: flag.string("The runtime's socket.", { short: 'r' }) },
  flags: { version: flag.bool("Print crictl's own version.", { short: 'v' }) },
  run({ io, host }, { flags }): void {
    const own = `crictl version ${installedRelease(host.machine.files, 'crictl')}\n`;
    io.out(flags.version ? own : cobraHelp([root]));
  },
  subcommands: [
    config,
    exec,
    images,
    info,
    inspect,
    inspectImage,
    inspectPod,
    logs,
    pods,
    ps,
    pullImage,
    remove,
    removePod,
    stop,
    stopPod,
    version,
    notSimulatedCommand('stats', 'Show what containers use', 'use kubectl top'),
    ...['rmi', 'run', 'runp'].map((name) => notSimulatedCommand(name, 'Work by hand', 'let the kubelet run a Pod')),
  ],
});

export const crictl = cobraCommand({
  root,
  real: CRICTL_SURFACE,
  open: (io, host, { inherited }) => new Session(io, host, String(inherited.runtimeEndpoint)),
  errorText: (error) =>
    error instanceof CrictlError || error instanceof CommandLineError || error instanceof ApiError
      ? `FATA[0000] ${error.message}`
      : undefined,
});

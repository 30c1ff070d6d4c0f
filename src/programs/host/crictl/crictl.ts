import { ApiError } from '../../../kube/api/errors.ts';
import { installedRelease } from '../../../machine/packages/binaries.ts';
import { CommandLineError, notSimulatedCommand } from '../../command-line/command.ts';
import { flag } from '../../command-line/flags.ts';
import { cobraCommand } from '../cobra-command.ts';
import { print } from '../host-command.ts';
import { config } from './config.ts';
import { exec, inspect, logs, remove, stop } from './containers.ts';
import { info } from './info.ts';
import { images, pods, ps } from './lists.ts';
import { CrictlError, define, Session } from './session.ts';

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

const root = define({
  name: 'crictl',
  summary: "Speak to this node's container runtime, which works without the API server",
  persistentFlags: { runtimeEndpoint: flag.string("The runtime's socket.", { short: 'r' }) },
  subcommands: [
    config,
    exec,
    images,
    info,
    inspect,
    logs,
    pods,
    ps,
    remove,
    stop,
    version,
    notSimulatedCommand('stats', 'Show what containers use', 'use kubectl top'),
    ...['inspectp', 'inspecti'].map((name) => notSimulatedCommand(name, 'Show details', 'use crictl inspect')),
    ...['stopp', 'rmp'].map((name) =>
      notSimulatedCommand(name, 'End a Pod', 'use crictl stop or crictl rm on its containers'),
    ),
    ...['pull', 'rmi', 'run', 'runp'].map((name) =>
      notSimulatedCommand(name, 'Work by hand', 'let the kubelet run a Pod'),
    ),
  ],
});

export const crictl = cobraCommand({
  root,
  open: (io, host, { inherited }) => new Session(io, host, String(inherited.runtimeEndpoint)),
  errorText: (error) =>
    error instanceof CrictlError || error instanceof CommandLineError || error instanceof ApiError
      ? `FATA[0000] ${error.message}`
      : undefined,
});

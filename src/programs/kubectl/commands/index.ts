import { notSimulatedCommand } from '../../command-line/command.ts';
import { globalFlagsHelp } from '../help.ts';
import { since } from '../revised.ts';
import { defineCommand, type KubectlCommand } from '../session.ts';
import { auth } from './access/auth.ts';
import { certificate } from './access/certificate.ts';
import { apply } from './apply/apply.ts';
import { completion } from './completion.ts';
import { config } from './config/index.ts';
import { attach } from './containers/attach.ts';
import { cp } from './containers/cp.ts';
import { debug } from './containers/debug/debug.ts';
import { exec } from './containers/exec.ts';
import { logs } from './containers/logs.ts';
import { portForward } from './containers/port-forward.ts';
import { top } from './containers/top/top.ts';
import { create } from './create.ts';
import { remove } from './delete/delete.ts';
import { describe } from './describe.ts';
import { apiResources, apiVersions } from './discovery/api-resources.ts';
import { clusterInfo } from './discovery/cluster-info.ts';
import { diff } from './discovery/diff.ts';
import { events } from './discovery/events.ts';
import { explain } from './discovery/explain/explain.ts';
import { edit } from './edit/edit.ts';
import { autoscale } from './generate/autoscale.ts';
import { expose } from './generate/expose.ts';
import { get } from './get/get.ts';
import { kuberc } from './kuberc.ts';
import { kustomize } from './kustomize.ts';
import { annotate } from './metadata/annotate.ts';
import { label } from './metadata/label.ts';
import { cordon, uncordon } from './nodes/cordon.ts';
import { drain } from './nodes/drain.ts';
import { taint } from './nodes/taint.ts';
import { patch } from './patch.ts';
import { replace } from './replace.ts';
import { rollout } from './rollout/index.ts';
import { run } from './run/run.ts';
import { scale } from './scale.ts';
import { set } from './set/index.ts';
import { version } from './version.ts';
import { wait } from './wait/wait.ts';

const options = defineCommand({
  name: 'options',
  summary: 'List the options that every command takes',
  run: ({ io, release }) => io.out(globalFlagsHelp(release)),
});

// Real commands that need something outside the simulated machines.
const proxy = notSimulatedCommand('proxy', 'Serve the API on a local port', 'use kubectl get --raw');
const plugin = notSimulatedCommand('plugin', 'List the plugins on the PATH', 'use the built-in commands');
const alpha = {
  ...notSimulatedCommand('alpha', 'Commands that are not yet stable', 'use the stable commands'),
  hidden: true,
};

/** By the heading under which `kubectl --help` lists them. */
const GROUPS: Record<string, readonly KubectlCommand[]> = {
  'Basic Commands': [create, expose, run, set, explain, get, edit, remove],
  'Deploy Commands': [rollout, autoscale, scale],
  'Cluster Management Commands': [certificate, clusterInfo, top, cordon, uncordon, drain, taint],
  'Troubleshooting and Debugging Commands': [describe, logs, attach, exec, cp, debug, auth, portForward, proxy, events],
  'Advanced Commands': [diff, apply, patch, replace, wait, kustomize],
  'Settings Commands': [label, annotate, completion],
  'Other Commands': [
    apiResources,
    apiVersions,
    config,
    since('kubercCommand', kuberc),
    options,
    version,
    alpha,
    plugin,
  ],
};

/** Words for which a command is suggested, now and before. */
const SUGGESTED_FOR = new Map<KubectlCommand, [now: string[], before: string[]]>([
  [
    get,
    [
      ['list', 'ls'],
      ['list', 'ps'],
    ],
  ],
  [wait, [[], ['list', 'ps']]],
  [remove, [['rm', 'remove'], ['rm']]],
  [describe, [['inspect'], []]],
  [top, [['stats'], []]],
]);

function withSuggestions(command: KubectlCommand): KubectlCommand {
  const [suggestFor, before] = SUGGESTED_FOR.get(command) ?? [];
  return suggestFor ? since('moreSuggestions', { ...command, suggestFor }, { suggestFor: before }) : command;
}

export const COMMANDS: readonly KubectlCommand[] = Object.entries(GROUPS).flatMap(([group, commands]) =>
  commands.map((command) => ({ ...withSuggestions(command), group })),
);

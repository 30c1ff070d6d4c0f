import { toYaml } from '../../../base/yaml/write.ts';
import { KUBERNETES_VERSION, KUSTOMIZE_VERSION } from '../../../kube/api/version.ts';
import { versionInfo } from '../../../kube/control-plane/api-paths.ts';
import { installedRelease } from '../../../machine/packages/binaries.ts';
import { flag } from '../../command-line/flags.ts';
import type { ProgramContext } from '../../context.ts';
import { attempt, KubectlError } from '../errors.ts';
import { defineCommand } from '../session.ts';

function serverVersionInfo({ controlPlane }: ProgramContext): Record<string, string> {
  return versionInfo(controlPlane.apiServers.version ?? KUBERNETES_VERSION);
}

function clientVersionInfo({ place }: ProgramContext): Record<string, string> {
  const installed = place.kind === 'machine' ? installedRelease(place.machine.files, 'kubectl') : undefined;
  return versionInfo(installed ?? KUBERNETES_VERSION);
}

export const version = defineCommand({
  name: 'version',
  summary: 'Show the versions of kubectl and of the API server',
  examples: [['Show the version of kubectl alone', 'kubectl version --client']],
  flags: {
    client: flag.bool('Do not ask the server.'),
    output: flag.string('Print as yaml or json.', { short: 'o', values: ['json', 'yaml'] }),
  },
  run(session, { args, flags }): void {
    if (args.length > 0) throw new KubectlError(`extra arguments: [${args.join(' ')}]`);
    if (!['', 'yaml', 'json'].includes(flags.output)) throw new KubectlError("--output must be 'yaml' or 'json'");
    const answer = flags.client ? undefined : attempt(() => session.types);
    const serverVersion = Array.isArray(answer) ? serverVersionInfo(session.context) : undefined;
    const versions = {
      clientVersion: clientVersionInfo(session.context),
      kustomizeVersion: KUSTOMIZE_VERSION,
      serverVersion,
    };

    if (flags.output === 'json') session.io.out(`${JSON.stringify(versions, undefined, 2)}\n`);
    else if (flags.output === 'yaml') session.io.out(`${toYaml(versions)}\n`);
    else {
      session.io.out(`Client Version: ${versions.clientVersion.gitVersion}\nKustomize Version: ${KUSTOMIZE_VERSION}\n`);
      if (serverVersion) session.io.out(`Server Version: ${serverVersion.gitVersion}\n`);
    }
    if (answer instanceof Error) throw answer;
  },
});

import { toYaml } from '../../../base/yaml/write.ts';
import { versionInfo } from '../../../kube/control-plane/api-paths.ts';
import { minorNumber } from '../../../releases/index.ts';
import { flag } from '../../command-line/flags.ts';
import { kubectlVersion } from '../cluster-access.ts';
import { attempt, KubectlError } from '../errors.ts';
import { defineCommand, type Session } from '../session.ts';

function warnOfSkew({ io }: Session, ...versions: [client: string, server: string]): void {
  const [client = 0, server = 0] = versions.map(minorNumber);
  if (Math.abs(client - server) <= 1) return;
  io.err(
    `Warning: version difference between client (1.${client}) and server (1.${server}) exceeds the supported minor version skew of +/-1\n`,
  );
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
    const serverVersion = Array.isArray(answer)
      ? versionInfo(session.context.controlPlane.apiServers.version)
      : undefined;
    const versions = {
      clientVersion: versionInfo(kubectlVersion(session.context)),
      kustomizeVersion: session.release.companions.kustomize,
      serverVersion,
    };

    if (flags.output === 'json') session.io.out(`${JSON.stringify(versions, undefined, 2)}\n`);
    else if (flags.output === 'yaml') session.io.out(`${toYaml(versions)}\n`);
    else {
      session.io.out(
        `Client Version: ${versions.clientVersion.gitVersion}\nKustomize Version: ${versions.kustomizeVersion}\n`,
      );
      if (serverVersion) session.io.out(`Server Version: ${serverVersion.gitVersion}\n`);
    }
    if (serverVersion) warnOfSkew(session, kubectlVersion(session.context), serverVersion.gitVersion ?? '');
    if (answer instanceof Error) throw answer;
  },
});

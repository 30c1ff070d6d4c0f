import { NotSimulated } from '../../../base/not-simulated.ts';
import { isFolder } from '../../../shell/files.ts';
import { flag } from '../../command-line/flags.ts';
import { KubectlError } from '../errors.ts';
import { kustomizedText } from '../resources/kustomization.ts';
import { defineCommand } from '../session.ts';

const RESTRICTORS = ['LoadRestrictionsRootOnly', 'LoadRestrictionsNone'];
const FOR_PLUGINS = 'use the built-in fields of a kustomization';
const FOR_CHARTS = 'render the chart with helm template';

export const kustomize = defineCommand({
  name: 'kustomize',
  summary: 'Print the manifest that a kustomization gives',
  usage: 'DIR',
  examples: [
    ['See what an overlay would apply', 'kubectl kustomize overlays/prod'],
    ['Apply it', 'kubectl apply -k overlays/prod'],
  ],
  flags: {
    output: flag.string('Write to this file.', { short: 'o', values: 'files' }),
    loadRestrictor: flag.string('LoadRestrictionsNone lets it read files outside its folder.', {
      default: RESTRICTORS[0],
      values: RESTRICTORS,
    }),
    asCurrentUser: flag.notSimulated('bool', FOR_PLUGINS),
    enableAlphaPlugins: flag.notSimulated('bool', FOR_PLUGINS),
    env: flag.notSimulated('stringArray', FOR_PLUGINS, { short: 'e' }),
    mount: flag.notSimulated('stringArray', FOR_PLUGINS),
    network: flag.notSimulated('bool', FOR_PLUGINS),
    networkName: flag.notSimulated('string', FOR_PLUGINS),
    enableHelm: flag.notSimulated('bool', FOR_CHARTS),
    helmApiVersions: flag.notSimulated('stringArray', FOR_CHARTS),
    helmCommand: flag.notSimulated('string', FOR_CHARTS),
    helmDebug: flag.notSimulated('bool', FOR_CHARTS),
    helmKubeVersion: flag.notSimulated('string', FOR_CHARTS),
  },
  async run(session, { args: [folder = '.', another], flags: { output, loadRestrictor } }): Promise<void> {
    const { files, out } = session.io;
    if (another !== undefined) throw new KubectlError('specify one path to kustomization.yaml');
    if (!RESTRICTORS.includes(loadRestrictor)) {
      throw new KubectlError(
        `illegal flag value --load-restrictor ${loadRestrictor}; legal values: [${RESTRICTORS.join(' ')}]`,
      );
    }
    if (output && isFolder(files, output)) throw new NotSimulated('writing a file for each object', 'give -o a file');
    const manifest = await kustomizedText(session, folder, loadRestrictor !== RESTRICTORS[0]);
    if (output) files.write(output, manifest);
    else out(manifest);
  },
});

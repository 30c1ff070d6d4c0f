import { toBase64 } from '../../../../base/base64.ts';
import { toGoJson } from '../../../../base/go-format.ts';
import type { JsonObject } from '../../../../base/json.ts';
import { toKyaml } from '../../../../base/yaml/kyaml.ts';
import { flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { PRINT_FLAGS } from '../../flags.ts';
import { mergeKubeconfigs } from '../../kubeconfig/loader.ts';
import { printerFor } from '../../output.ts';
import { defineCommand, type Session } from '../../session.ts';
import { ConfigFiles } from './config-files.ts';
import { documentOf, FILE_FIELDS, type Section, type Settings, settingsOf } from './settings.ts';

function minified(settings: Settings, current: string): Settings {
  if (!current) throw new KubectlError('current-context must exist in order to minify');
  const only = (section: Section, name: unknown): Map<string, JsonObject> => {
    if (!name) return new Map();
    const entry = settings[section].get(String(name));
    if (!entry) throw new KubectlError(`cannot locate ${section} ${name}`);
    return new Map([[String(name), entry]]);
  };
  const context = only('context', current);
  const { cluster, user } = context.get(current) ?? {};
  return { current, context, cluster: only('cluster', cluster), user: only('user', user) };
}

function embedFiles({ files }: Session, entry: JsonObject): void {
  for (const field of FILE_FIELDS.filter((each) => entry[each])) {
    if (entry[`${field}-data`]) throw new KubectlError('cannot have values for both path and contents');
    entry[`${field}-data`] = toBase64(files.readBytes(String(entry[field])));
    entry[field] = undefined;
  }
}

function hideSecrets(entry: JsonObject): void {
  for (const field of FILE_FIELDS) entry[`${field}-data`] &&= 'DATA+OMITTED';
  entry.token &&= 'REDACTED';
  entry.password &&= 'REDACTED';
}

export const view = defineCommand({
  name: 'view',
  summary: 'Print the kubeconfig, with its secrets hidden',
  examples: [
    ['See only what the current context uses', 'kubectl config view --minify'],
    [
      "Get the first user's certificate",
      "kubectl config view --raw -o jsonpath='{.users[0].user.client-certificate-data}' | base64 -d",
    ],
    ['Join two files into one', 'KUBECONFIG=a.conf:b.conf kubectl config view --flatten > both.conf'],
  ],
  flags: {
    ...PRINT_FLAGS,
    output: { ...PRINT_FLAGS.output, default: 'yaml' },
    minify: flag.bool('Leave out all that the current context does not use.'),
    raw: flag.bool('Show certificates, keys and tokens.'),
    flatten: flag.bool('Put in the content of the files that it names, and show secrets.'),
    merge: flag.bool('Merge all the files of KUBECONFIG.', { default: true }),
  },
  run(session, { args, flags, given }): void {
    if (args.length > 0) throw session.usageError(`unexpected arguments: [${args.join(' ')}]`);
    const { kubeconfig, context } = session.globals;
    const print = printerFor(session, { ...flags, output: flags.template && !given('output') ? '' : flags.output });
    if (!flags.merge && !kubeconfig) throw new KubectlError('if merge==false a precise file must be specified');
    const all = flags.flatten
      ? settingsOf(mergeKubeconfigs(session.files, session.kubeconfigPaths))
      : new ConfigFiles(session).merged;
    const settings = flags.minify ? minified(all, context || all.current) : all;
    for (const entry of [...settings.cluster.values(), ...settings.user.values()]) {
      if (flags.flatten) embedFiles(session, entry);
      else if (!flags.raw) hideSecrets(entry);
    }
    const document = documentOf(settings);
    if (flags.output === 'json') session.io.out(`${toGoJson(document, 4, Object.entries)}\n`);
    else session.io.out(flags.output === 'kyaml' ? toKyaml(document, Object.entries) : print(document));
  },
});

import { toGoJson } from '../../../../base/go-format.ts';
import { getKey } from '../../../../base/json.ts';
import { formatTable } from '../../../../base/table.ts';
import { compareText } from '../../../../base/text.ts';
import { toKyaml } from '../../../../base/yaml/kyaml.ts';
import { toYaml } from '../../../../base/yaml/write.ts';
import { apiVersionOf, type ResourceType } from '../../../../kube/api/resource-types.ts';
import { flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { PRINT_FLAGS } from '../../flags.ts';
import { hasKyaml } from '../../output.ts';
import { unknownFormatMessage } from '../../printers/printer.ts';
import { defineCommand, type Session } from '../../session.ts';

const SORTED_FIELDS = { name: 'plural', kind: 'kind' } as const;
const FORMATS = ['json', 'kyaml', 'name', 'wide', 'yaml'];
const HEADINGS = ['NAME', 'SHORTNAMES', 'APIVERSION', 'NAMESPACED', 'KIND', 'VERBS', 'CATEGORIES'];
const NARROW_COLUMNS = 5;

function refuseArguments(session: Session, args: readonly string[]): void {
  if (args.length > 0) throw session.usageError(`unexpected arguments: [${args.join(' ')}]`);
}

function rowOf(type: ResourceType): string[] {
  const { plural, shortNames, namespaced, kind, verbs, categories } = type;
  return [plural, shortNames.join(), apiVersionOf(type), String(namespaced), kind, verbs.join(), categories.join()];
}

function discoveryEntry(type: ResourceType): object {
  const { plural, singular, namespaced, group, version, kind, verbs, shortNames, categories } = type;
  return {
    name: plural,
    singularName: singular,
    namespaced,
    ...(group && { group }),
    version,
    kind,
    verbs,
    ...(shortNames.length > 0 && { shortNames }),
    ...(categories.length > 0 && { categories }),
  };
}

function format(types: readonly ResourceType[], output: string, noHeaders: boolean): string {
  if (output === 'name') return types.map(({ key }) => `${key}\n`).join('');
  if (['json', 'kyaml', 'yaml'].includes(output)) {
    const list = { kind: 'APIResourceList', apiVersion: 'v1', groupVersion: '', resources: types.map(discoveryEntry) };
    if (output === 'kyaml') return toKyaml(list, Object.entries);
    return output === 'yaml' ? toYaml(list) : `${toGoJson(list, 4, Object.entries)}\n`;
  }
  const rows = [...(noHeaders ? [] : [HEADINGS]), ...types.map(rowOf)];
  return formatTable(output === 'wide' ? rows : rows.map((row) => row.slice(0, NARROW_COLUMNS)));
}

export const apiResources = defineCommand({
  name: 'api-resources',
  summary: 'List the types of object that the server knows',
  examples: [
    ['Find the short name and API version of a kind', 'kubectl api-resources | grep -i ingress'],
    ['List the types that live outside namespaces', 'kubectl api-resources --namespaced=false -o name'],
    ['See the verbs of one group', 'kubectl api-resources --api-group=apps -o wide'],
  ],
  flags: {
    output: flag.string('"wide" adds verbs and categories; also name, json and yaml.', { short: 'o', values: FORMATS }),
    showManagedFields: PRINT_FLAGS.showManagedFields,
    apiGroup: flag.string('Only the types of this API group; empty for the core group.'),
    namespaced: flag.bool('Only the types inside namespaces, or with =false only those outside.', { default: true }),
    verbs: flag.stringSlice('Only the types that have all of these verbs.'),
    categories: flag.stringSlice('Only the types in all of these categories, such as "all".'),
    sortBy: flag.string('Order by name or kind in place of group.', { values: ['name', 'kind'] }),
    noHeaders: flag.bool('Leave out the line of headings.'),
    cached: flag.withoutEffect('bool', 'Use what discovery found earlier.'),
  },
  completeFlag: (access, _call, key) =>
    key === 'apiGroup' ? [...new Set(access.types.map(({ group }) => group))].filter(Boolean) : undefined,
  run(session, { args, flags, given }): void {
    const { output, sortBy } = flags;
    refuseArguments(session, args);
    const formats = FORMATS.filter((each) => each !== 'kyaml' || hasKyaml(session));
    if (output && !formats.includes(output)) {
      throw new KubectlError(unknownFormatMessage(output, formats));
    }
    if (sortBy && sortBy !== 'name' && sortBy !== 'kind') throw new KubectlError('--sort-by accepts only name or kind');
    const order = getKey(SORTED_FIELDS, sortBy) ?? 'group';
    const types = session.types
      .filter(({ preferred, group }) => preferred && (!given('apiGroup') || group === flags.apiGroup))
      .filter(({ namespaced }) => !given('namespaced') || namespaced === flags.namespaced)
      .filter(({ verbs }) => flags.verbs.every((verb) => verbs.includes(verb)))
      .filter(({ categories }) => flags.categories.every((category) => categories.includes(category)))
      .sort((a, b) => compareText(a[order], b[order]) || compareText(a.plural, b.plural));
    session.io.out(format(types, output, flags.noHeaders));
  },
});

export const apiVersions = defineCommand({
  name: 'api-versions',
  summary: 'List the API versions that the server serves, as GROUP/VERSION',
  examples: [['See which versions of autoscaling there are', 'kubectl api-versions | grep autoscaling']],
  run(session, { args }): void {
    refuseArguments(session, args);
    session.io.out(`${[...new Set(session.types.map(apiVersionOf))].sort().join('\n')}\n`);
  },
});

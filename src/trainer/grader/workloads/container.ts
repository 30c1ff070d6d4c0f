import { posix } from 'node:path';
import * as z from 'zod';
import { getKey } from '../../../base/json.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import type { FileSystem } from '../../../shell/files.ts';
import { clauses, listed } from '../../wording.ts';
import { describeContents, formatValue } from '../objects/pattern-text.ts';
import { defineProbe, oneOrMore, scalarText } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { containerFields, describeContainer, logProblems, observeContainer } from './some-container.ts';

const schema = z
  .strictObject({
    ...containerFields,
    env: z.record(z.string(), scalarText).optional().describe('The values that its process has.'),
    files: z.record(z.string(), scalarText).optional().describe('By path, some text that the file holds.'),
    modes: z
      .record(z.string(), z.string().regex(/^[0-7]{4}$/, 'must be four octal digits, in quotes'))
      .optional()
      .describe('By path, the permissions of a file, such as "0400".'),
    lacks: oneOrMore(z.string()).optional().describe('Variables, and absolute paths, that it does not have.'),
    hides: z.record(z.string(), scalarText).optional().describe('By folder, some text that no file in it holds.'),
    logs: oneOrMore(scalarText).optional().describe('Some text that it has logged.'),
  })
  .refine(
    ({ env, files, modes, lacks, hides, logs }) => env || files || modes || lacks || hides || logs,
    'needs env, files, modes, lacks, hides or logs',
  );

type Args = z.infer<typeof schema>;

function fileProblems(disk: FileSystem, { files = {}, modes = {} }: Args): string[] {
  const missing = Object.keys({ ...files, ...modes }).filter((path) => disk.stat(path)?.kind !== 'file');
  if (missing.length > 0) return missing.map((path) => `there is no file ${path}`);
  const modeOf = (path: string): string => (disk.stat(path)?.mode ?? 0).toString(8).padStart(4, '0');
  return [
    ...Object.entries(files)
      .filter(([path, part]) => !disk.read(path).includes(part))
      .map(([path, part]) => describeContents(path, disk.read(path), part)),
    ...Object.entries(modes)
      .filter(([path, mode]) => modeOf(path) !== mode)
      .map(([path]) => `${path} has mode ${modeOf(path)}`),
  ];
}

/** Names that start with two dots are the kubelet's own copies of a volume's files. */
function filesBelow(disk: FileSystem, path: string): string[] {
  const kind = disk.stat(path)?.kind;
  if (kind !== 'folder') return kind ? [path] : [];
  return disk
    .list(path)
    .filter((name) => !name.startsWith('..'))
    .flatMap((name) => filesBelow(disk, posix.join(path, name)));
}

function leaksIn(disk: FileSystem, { hides = {} }: Args): string[] {
  return Object.entries(hides).flatMap(([folder, text]) =>
    filesBelow(disk, folder)
      .filter((path) => disk.read(path).includes(text))
      .map((path) => `${path} holds ${formatValue(text)}`),
  );
}

function problemsIn(pod: Pod, name: string, args: Args, scene: Scene): string[] {
  const { env = {}, lacks = [], logs = [] } = args;
  const { agent } = scene.world;
  const [environment, disk] = [agent.environment(pod, name), agent.files(pod, name)];
  if (!environment || !disk) return [`container ${name} is not running`];
  const has = (item: string): boolean =>
    (item.startsWith('/') ? disk.stat(item) : getKey(environment, item)) !== undefined;
  return [
    ...Object.entries(env).flatMap(([key, value]) => {
      const found = getKey(environment, key);
      return found === value ? [] : `${key} is ${formatValue(found)}`;
    }),
    ...fileProblems(disk, args),
    ...lacks.filter(has).map((item) => `${name} has ${item}`),
    ...leaksIn(disk, args),
    ...logProblems(pod, name, logs, scene),
  ];
}

export const container = defineProbe({
  name: 'container',
  summary: 'What a running container has, by whatever way it came: variables, files and log lines.',
  schema,
  wanted: ({ env, files, modes, lacks, hides, logs, ...target }) =>
    `${describeContainer(target)} ${clauses(
      env && `with ${listed(Object.entries(env).map(([key, value]) => `${key}=${value}`))}`,
      files &&
        `with ${listed(Object.entries(files).map(([path, part]) => (part ? `${JSON.stringify(part)} in ${path}` : path)))}`,
      modes && `with ${listed(Object.entries(modes).map(([path, mode]) => `mode ${mode} on ${path}`))}`,
      lacks && `without ${listed(lacks, 'or')}`,
      hides &&
        `without ${listed(
          Object.entries(hides).map(([folder, text]) => `${formatValue(text)} in ${folder}`),
          'or',
        )}`,
      logs && `logging ${listed(logs.map((part) => JSON.stringify(part)))}`,
    )}`,
  observe: (args, scene) => observeContainer(args, scene, (pod, { name }) => problemsIn(pod, name, args, scene)),
});

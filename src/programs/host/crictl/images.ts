import { fnv32 } from '../../../base/random.ts';
import { compareText } from '../../../base/text.ts';
import { fullName } from '../../../kube/kubelet/images/reference.ts';
import { flag } from '../../command-line/flags.ts';
import { print } from '../host-command.ts';
import { CrictlError, define, digestOf, OUTPUT_FLAG, type Session, shortId } from './session.ts';

const MEGABYTE = 1e6;

export const imageIdOf = (image: string): string => `sha256:${digestOf(fullName(image))}`;

const repositoryOf = (name: string): string => name.replace(/(:[^:/]+|@.*)$/, '');
const contentDigestOf = (name: string): string => `sha256:${digestOf(`manifest of ${name}`)}`;
/** No image has real layers, so its size is drawn from its name. */
const sizeOf = (name: string): number => (10 + (fnv32(repositoryOf(name)) % 600) / 10) * MEGABYTE;

function imagesOf(session: Session): string[] {
  const { agent, machine } = session.host;
  const inUse = session.containers().map(({ image }) => fullName(image));
  return [...new Set([...inUse, ...agent.imagesOn(machine.hostname)])].sort(compareText);
}

function reportOf(name: string): object {
  const repoDigests = [`${repositoryOf(name)}@${contentDigestOf(name)}`];
  return { id: imageIdOf(name), repoTags: [name], repoDigests, size: String(Math.round(sizeOf(name))), pinned: false };
}

export const images = define({
  name: 'images',
  aliases: ['image', 'img'],
  summary: 'List the images on this node',
  usage: '[REPOSITORY[:TAG]]',
  flags: {
    digests: flag.bool('Show digests too.'),
    noTrunc: flag.bool('Show whole ids.'),
    output: OUTPUT_FLAG,
    quiet: flag.bool('Print only the ids.', { short: 'q' }),
  },
  run(session, { args: [wanted = ''], flags }): void {
    const chosen = imagesOf(session).filter((name) => name.includes(wanted));
    const shown = (id: string): string => (flags.noTrunc ? id : shortId(id));
    const ifDigests = (cell: string): string[] => (flags.digests ? [cell] : []);
    const rows = chosen.map((name) => [
      repositoryOf(name),
      /:([^:/@]{1,63})$/.exec(name)?.[1] ?? '<none>',
      ...ifDigests(shown(contentDigestOf(name))),
      shown(imageIdOf(name)),
      `${Number((sizeOf(name) / MEGABYTE).toPrecision(3))}MB`,
    ]);
    if (flags.output && flags.output !== 'table') session.printObject({ images: chosen.map(reportOf) }, flags.output);
    else if (flags.quiet) print(session.io, chosen.map(imageIdOf));
    else session.printTable([['IMAGE', 'TAG', ...ifDigests('DIGEST'), 'IMAGE ID', 'SIZE'], ...rows]);
  },
});

export const inspectImage = define({
  name: 'inspecti',
  summary: 'Print the details of an image',
  usage: 'IMAGE',
  flags: { output: OUTPUT_FLAG },
  run(session, { args: [wanted], flags }): void {
    if (!wanted) throw new CrictlError('image ID cannot be empty');
    const found = imagesOf(session).find(
      (name) => name === fullName(wanted) || imageIdOf(name).includes(`:${wanted.replace(/^sha256:/, '')}`),
    );
    if (!found) throw new CrictlError(`no such image "${wanted}" present`);
    session.printObject({ status: reportOf(found) }, flags.output);
  },
});

export const pullImage = define({
  name: 'pull',
  summary: 'Fetch an image',
  usage: 'IMAGE',
  run(session, { args: [image] }): void {
    const { agent, machine } = session.host;
    if (!image) throw new CrictlError('image name cannot be empty');
    session.containers();
    const problem = agent.pullImage(machine.hostname, image);
    if (problem) throw new CrictlError(`pulling image: ${problem}`);
    session.io.out(`Image is up to date for ${imageIdOf(image)}\n`);
  },
});

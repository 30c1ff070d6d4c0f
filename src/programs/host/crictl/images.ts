import { hash } from 'node:crypto';
import { fnv32 } from '../../../base/random.ts';
import { compareText } from '../../../base/text.ts';
import { fullName } from '../../../kube/kubelet/images/reference.ts';
import { flag } from '../../command-line/flags.ts';
import { CrictlError, define, LIST_FLAGS, OUTPUT_FLAG, type Session, shownId } from './session.ts';

const MEGABYTE = 1e6;

export const imageIdOf = (image: string): string => `sha256:${hash('sha256', fullName(image))}`;

const repositoryOf = (name: string): string => name.replace(/(:[^:/]+|@.*)$/, '');
const contentDigestOf = (name: string): string => `sha256:${hash('sha256', `manifest of ${name}`)}`;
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
  flags: { ...LIST_FLAGS, digests: flag.bool('Show digests too.') },
  run(session, { args: [wanted = ''], flags }): void {
    const chosen = imagesOf(session).filter((name) => name.includes(wanted));
    const ifDigests = (cell: string): string[] => (flags.digests ? [cell] : []);
    const rows = chosen.map((name) => [
      repositoryOf(name),
      /:([^:/@]{1,63})$/.exec(name)?.[1] ?? '<none>',
      ...ifDigests(shownId(contentDigestOf(name), flags)),
      shownId(imageIdOf(name), flags),
      `${Number((sizeOf(name) / MEGABYTE).toPrecision(3))}MB`,
    ]);
    const heading = ['IMAGE', 'TAG', ...ifDigests('DIGEST'), 'IMAGE ID', 'SIZE'];
    const object = { images: chosen.map(reportOf) };
    session.printList(flags, { object, ids: chosen.map(imageIdOf), table: [heading, ...rows] });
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

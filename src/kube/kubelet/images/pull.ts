import { Memo } from '../../../base/memo.ts';
import { CATALOGUE, UNKNOWN_IMAGE } from './catalogue/index.ts';
import type { Image } from './image.ts';
import { intendedName, isPlausibleTag, isPublicRegistry, saysItIsWrong } from './plausible.ts';
import { type ImageReference, parseReference } from './reference.ts';

export interface PullFailure {
  reason: 'InvalidImageName' | 'ErrImagePull';
  /** As the container runtime puts it. */
  message: string;
  /** For a learner. */
  explanation: string;
}

function failure({ full }: ImageReference, cause: string, explanation: string): PullFailure {
  const message = `failed to pull and unpack image "${full}": failed to resolve reference "${full}": ${cause}`;
  return { reason: 'ErrImagePull', message, explanation };
}

function unreachable(reference: ImageReference): PullFailure {
  const { registry, repository, tag } = reference;
  const request = `Head "https://${registry}/v2/${repository}/manifests/${tag}"`;
  const cause = `failed to do request: ${request}: dial tcp: lookup ${registry.replace(/:\d+$/, '')}: no such host`;
  return failure(reference, cause, `The node cannot reach the registry ${registry}.`);
}

function noSuchRepository(reference: ImageReference, intended: string | undefined): PullFailure {
  const cause =
    'pull access denied, repository does not exist or may require authorization: ' +
    'server message: insufficient_scope: authorization failed';
  const hint = intended ? ` The name is close to ${intended}.` : '';
  return failure(reference, cause, `The registry has no image named ${reference.repository}.${hint}`);
}

function noSuchTag(reference: ImageReference): PullFailure {
  const { full, repository, tag } = reference;
  const found = failure(reference, `${full}: not found`, `The image ${repository} has no tag ${tag}.`);
  return { ...found, message: `rpc error: code = NotFound desc = ${found.message}` };
}

function lookUp(name: string): Image | PullFailure {
  const reference = parseReference(name);
  if ('problem' in reference) {
    const message = `Failed to apply default image tag "${name}": couldn't parse image name "${name}": ${reference.problem}`;
    return { reason: 'InvalidImageName', message, explanation: `"${name}" is not a well-formed image name.` };
  }
  const { registry, repository, tag } = reference;
  if (!isPublicRegistry(registry)) return unreachable(reference);
  const known = CATALOGUE.find(({ names }) => names.includes(repository));
  if (!known) {
    const intended = intendedName(
      repository,
      CATALOGUE.flatMap(({ names }) => names),
    );
    if (intended || saysItIsWrong(repository)) return noSuchRepository(reference, intended);
  }
  const image = known ?? UNKNOWN_IMAGE;
  if (!isPlausibleTag(tag, image)) return noSuchTag(reference);
  if (!tag.includes('alpine') || image.base !== 'debian') return image;
  return { ...image, base: 'alpine' };
}

const outcomesByName = new Memo<Image | PullFailure>(256);

/** The image of a name, or why no node can get it. */
export function pull(name: string): Image | PullFailure {
  return outcomesByName.recall(name, () => lookUp(name));
}

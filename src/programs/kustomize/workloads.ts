import { KustomizeError } from './error.ts';
import { objectsAt, walkObjects } from './fields.ts';
import { type Item, identitiesOf, type Manifest } from './item.ts';
import type { ImageChange } from './kustomization.ts';

const SCALABLE_KINDS = ['Deployment', 'StatefulSet', 'ReplicaSet', 'ReplicationController'];

export function setReplicas(items: readonly Item[], name: string, count: number): void {
  const named = items.filter(
    (item) =>
      SCALABLE_KINDS.includes(item.object.kind) && identitiesOf(item).some((identity) => identity.name === name),
  );
  if (named.length === 0) {
    const kinds = SCALABLE_KINDS.map((kind) => `${kind}.[noVer].[noGrp]`).join(' ');
    throw new KustomizeError(`resource with name ${name} does not match a config with the following GVK [${kinds}]`);
  }
  for (const spec of named.flatMap(({ object }) => objectsAt(object, 'spec', true))) spec.replicas = count;
}

function changedImage(image: string, { name, newName, newTag, digest, tagSuffix = '' }: ImageChange): string {
  const [, repository = '', tag = '', oldDigest = ''] = /^(.*?)(:[^:/@]+)?(@.+)?$/.exec(image) ?? [];
  if (name !== repository && name !== image) return image;
  const version =
    newTag || digest ? (newTag ? `:${newTag}` : '') + (digest ? `@${digest}` : '') : tag + tagSuffix + oldDigest;
  return (newName || repository) + version;
}

export function changeImages(object: Manifest, change: ImageChange): void {
  walkObjects(object, (container, path) => {
    const { image } = container;
    if (/\.(containers|initContainers)$/.test(path) && typeof image === 'string')
      container.image = changedImage(image, change);
  });
}

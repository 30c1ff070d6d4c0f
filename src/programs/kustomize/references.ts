import type { JsonObject } from '../../base/json.ts';
import { shapeOfKind } from '../../kube/api/schema/shapes.ts';
import { walkObjects } from './fields.ts';
import { type Item, identitiesOf, inSameNamespace, isClusterScoped } from './item.ts';

/** The ends of the paths whose value names an object of a kind. */
const NAME_FIELDS: Readonly<Record<string, RegExp>> = {
  ConfigMap: /\.configMap(Ref|KeyRef)?\.name$/,
  Secret: /\.(secretName|(secret|secretRef|secretKeyRef|imagePullSecrets)\.name)$/,
  ServiceAccount: /\.serviceAccountName$/,
  Service: /\.(serviceName|service\.name)$/,
  PersistentVolumeClaim: /\.claimName$/,
  PersistentVolume: /\.volumeName$/,
  StorageClass: /\.storageClassName$/,
  PriorityClass: /\.priorityClassName$/,
};

/** Of a reference that says its own kind. */
const TYPED_NAME = /\.(scaleTargetRef|roleRef|subjects)\.name$/;

/** Where two bases brought an object of one name, the referrer means the one that was renamed along with it. */
function closest(candidates: readonly Item[], referrer: Item): Item | undefined {
  return candidates.find(({ affixes }) => affixes.join() === referrer.affixes.join()) ?? candidates[0];
}

function followName(items: readonly Item[], referrer: Item, holder: JsonObject, key: string, kind: unknown): void {
  const isSubject = holder.kind === 'ServiceAccount';
  const isNear = ({ object }: Item): boolean =>
    isSubject ||
    isClusterScoped(object) ||
    isClusterScoped(referrer.object) ||
    inSameNamespace(object.metadata, referrer.object.metadata);
  const hadName = (item: Item): boolean =>
    identitiesOf(item).some(
      ({ name, namespace = 'default' }) => name === holder[key] && (holder.namespace ?? namespace) === namespace,
    );
  const target = closest(
    items.filter((item) => item.object.kind === kind && isNear(item) && hadName(item)),
    referrer,
  );
  if (!target) return;
  const { name, namespace } = target.object.metadata;
  holder[key] = name;
  if (isSubject && namespace) holder.namespace = namespace;
}

/** Makes the fields that name another object of the build follow its new name. Custom resources are left alone. */
export function followRenames(items: readonly Item[]): void {
  for (const referrer of items) {
    const { apiVersion = '', kind } = referrer.object;
    if (!shapeOfKind({ apiVersion, kind })) continue;
    walkObjects(referrer.object, (holder, path) => {
      for (const key of Object.keys(holder)) {
        const field = `${path}.${key}`;
        const named = TYPED_NAME.test(field)
          ? holder.kind
          : Object.keys(NAME_FIELDS).find((each) => NAME_FIELDS[each]?.test(field));
        if (named) followName(items, referrer, holder, key, named);
      }
    });
  }
}

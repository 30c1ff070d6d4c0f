import type { Random } from '../../../../base/random.ts';
import type { Pod, PodSpec, Volume } from '../../../api/generated/types.ts';
import { allContainers, isMirrorPod, SERVICE_ACCOUNT_FOLDER } from '../../../api/pods.ts';
import { type AdmissionPlugin, Denial } from '../../call.ts';

const VOLUME_PREFIX = 'kube-api-access-';

function tokenVolume(name: string): Volume {
  const namespace = { path: 'namespace', fieldRef: { apiVersion: 'v1', fieldPath: 'metadata.namespace' } };
  const sources = [
    { serviceAccountToken: { expirationSeconds: 3607, path: 'token' } },
    { configMap: { name: 'kube-root-ca.crt', items: [{ key: 'ca.crt', path: 'ca.crt' }] } },
    { downwardAPI: { items: [namespace] } },
  ];
  return { name, projected: { defaultMode: 0o644, sources } };
}

function mountToken(spec: PodSpec, random: Random): void {
  const lacking = allContainers(spec).filter(
    ({ volumeMounts }) => !volumeMounts?.some(({ mountPath }) => mountPath === SERVICE_ACCOUNT_FOLDER),
  );
  if (lacking.length === 0) return;
  const existing = spec.volumes?.find((volume) => volume.name.startsWith(VOLUME_PREFIX));
  const name = existing?.name ?? VOLUME_PREFIX + random.nameSuffix();
  for (const container of lacking) {
    container.volumeMounts = [
      ...(container.volumeMounts ?? []),
      { name, readOnly: true, mountPath: SERVICE_ACCOUNT_FOLDER },
    ];
  }
  if (!existing) spec.volumes = [...(spec.volumes ?? []), tokenVolume(name)];
}

export const serviceAccount: AdmissionPlugin<Pod> = {
  resources: ['pods'],
  operations: ['create'],
  mutate({ object: pod, call: { store, namespace, random } }): void {
    const { spec } = pod;
    if (isMirrorPod(pod)) {
      if (spec.serviceAccountName) throw new Denial('a mirror pod may not reference service accounts');
      return;
    }
    const name = spec.serviceAccountName ?? 'default';
    const account = store.get('serviceaccounts', { namespace, name });
    // A real server waits a moment for the default account, which a controller is about to make.
    if (!account && name !== 'default') {
      throw new Denial(`error looking up service account ${namespace}/${name}: serviceaccount "${name}" not found`);
    }
    spec.serviceAccountName = name;
    spec.serviceAccount = name;
    if (spec.automountServiceAccountToken ?? account?.automountServiceAccountToken ?? true) mountToken(spec, random);
    if (account?.imagePullSecrets) spec.imagePullSecrets ??= account.imagePullSecrets;
  },
};

// Commands that create storage objects. Extra fields are written as flow YAML.
const apply = (kind: string, name: string, spec: string) =>
  `kubectl apply -f - <<< 'apiVersion: v1\nkind: ${kind}\nmetadata: {name: ${name}}\nspec: {${spec}}'\n`;

export const volume = (name: string, fields: string, modes = 'ReadWriteOnce') =>
  apply('PersistentVolume', name, `capacity: {storage: 1Gi}, accessModes: [${modes}], ${fields}`);

export const claim = (name: string, fields = '', modes = 'ReadWriteOnce') =>
  apply('PersistentVolumeClaim', name, `resources: {requests: {storage: 1Gi}}, accessModes: [${modes}], ${fields}`);

/** A Pod that mounts a claim at /data. */
export const user = (name: string, claimName: string, fields = '', mount = '') =>
  apply(
    'Pod',
    name,
    `containers: [{name: main, image: nginx, volumeMounts: [{name: v, mountPath: /data, ${mount}}]}], ` +
      `volumes: [{name: v, persistentVolumeClaim: {claimName: ${claimName}}}], ${fields}`,
  );

export const onlyOn = (node: string) =>
  `nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [${node}]}]}]}}`;

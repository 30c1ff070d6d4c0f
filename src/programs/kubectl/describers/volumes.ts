import type {
  CSIPersistentVolumeSource,
  CSIVolumeSource,
  PersistentVolumeSpec,
  Volume,
  VolumeProjection,
} from '../../../kube/api/generated/types.ts';
import { storageClassOf } from '../printers/columns/storage.ts';
import { fields, type Lines, labelsAndAnnotations, listField, pairsField, UNSET } from './layout.ts';

function projectionLines({ secret, configMap, downwardAPI, serviceAccountToken }: VolumeProjection): Lines {
  if (secret) return fields({ SecretName: secret.name, Optional: secret.optional ?? false });
  if (configMap) return fields({ ConfigMapName: configMap.name, Optional: configMap.optional ?? false });
  return fields({ DownwardAPI: downwardAPI && true, TokenExpirationSeconds: serviceAccountToken?.expirationSeconds });
}

function csiLines(csi: CSIVolumeSource | CSIPersistentVolumeSource): Lines {
  return [
    ...fields({
      Type: 'CSI (a Container Storage Interface (CSI) volume source)',
      Driver: csi.driver,
      FSType: csi.fsType ?? '',
      VolumeHandle: 'volumeHandle' in csi ? csi.volumeHandle : undefined,
      ReadOnly: csi.readOnly ?? false,
    }),
    ...pairsField('VolumeAttributes', csi.volumeAttributes),
  ];
}

/** The sources that both a Pod and a PersistentVolume can name. */
export function storageSourceLines(source: Volume | PersistentVolumeSpec): Lines {
  const { hostPath, nfs, csi, awsElasticBlockStore: aws, gcePersistentDisk: gce } = source;
  if (csi) return csiLines(csi);
  if (hostPath) {
    return fields({
      Type: 'HostPath (bare host directory volume)',
      Path: hostPath.path,
      HostPathType: hostPath.type ?? '<none>',
    });
  }
  if (nfs) {
    return fields({
      Type: 'NFS (an NFS mount that lasts the lifetime of a pod)',
      Server: nfs.server,
      Path: nfs.path,
      ReadOnly: nfs.readOnly ?? false,
    });
  }
  if ('local' in source && source.local) {
    return fields({
      Type: 'LocalVolume (a persistent volume backed by local storage on a node)',
      Path: source.local.path,
    });
  }
  const disk = aws ?? gce;
  if (!disk) return ['<unknown>'];
  return fields({
    Type: aws
      ? 'AWSElasticBlockStore (a Persistent Disk resource in AWS)'
      : 'GCEPersistentDisk (a Persistent Disk resource in Google Compute Engine)',
    VolumeID: aws?.volumeID,
    PDName: gce?.pdName,
    FSType: disk.fsType ?? '',
    Partition: disk.partition ?? 0,
    ReadOnly: disk.readOnly ?? false,
  });
}

function injectedSourceLines({ secret, configMap, projected, downwardAPI }: Volume): Lines | undefined {
  if (secret) {
    return fields({
      Type: 'Secret (a volume populated by a Secret)',
      SecretName: secret.secretName ?? '',
      Optional: secret.optional ?? false,
    });
  }
  if (configMap) {
    return fields({
      Type: 'ConfigMap (a volume populated by a ConfigMap)',
      Name: configMap.name ?? '',
      Optional: configMap.optional ?? false,
    });
  }
  if (projected) {
    const type = 'Projected (a volume that contains injected data from multiple sources)';
    return [`Type:\t${type}`, ...(projected.sources ?? []).flatMap(projectionLines)];
  }
  if (!downwardAPI) return undefined;
  const items = (downwardAPI.items ?? []).map(
    ({ fieldRef, resourceFieldRef, path }) => `  ${fieldRef?.fieldPath ?? resourceFieldRef?.resource} -> ${path}`,
  );
  return ['Type:\tDownwardAPI (a volume populated by information about the pod)', 'Items:', ...items];
}

function sourceLines(volume: Volume): Lines {
  const { emptyDir, persistentVolumeClaim: claim, ephemeral, image } = volume;
  if (emptyDir) {
    return fields({
      Type: "EmptyDir (a temporary directory that shares a pod's lifetime)",
      Medium: emptyDir.medium ?? '',
      SizeLimit: emptyDir.sizeLimit ?? UNSET,
    });
  }
  if (claim) {
    return fields({
      Type: 'PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)',
      ClaimName: claim.claimName,
      ReadOnly: claim.readOnly ?? false,
    });
  }
  if (image) {
    return fields({
      Type: 'Image (a container image or OCI artifact)',
      Reference: image.reference ?? '',
      PullPolicy: image.pullPolicy ?? '',
    });
  }
  if (!ephemeral?.volumeClaimTemplate) return injectedSourceLines(volume) ?? storageSourceLines(volume);
  const { metadata = {}, spec } = ephemeral.volumeClaimTemplate;
  return [
    ...fields({
      Type: 'EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)',
      StorageClass: storageClassOf({ metadata, spec }),
      Volume: spec.volumeName ?? '',
    }),
    // kubectl repeats the margin before these values.
    ...labelsAndAnnotations(metadata).map((line) => line.replace('\t', '\t    ')),
    ...fields({ Capacity: '', 'Access Modes': '', VolumeMode: spec.volumeMode }),
  ];
}

export function volumesSection(volumes: Volume[] | undefined, inTemplate: boolean): Lines {
  if (!volumes?.length) return listField('Volumes', []);
  const [nameMargin, detailMargin] = inTemplate ? [' ', '  '] : ['  ', '    '];
  const lines = volumes.flatMap((volume) => [
    `${nameMargin}${volume.name}:`,
    ...sourceLines(volume).map((line) => detailMargin + line),
  ]);
  return ['Volumes:', ...lines];
}

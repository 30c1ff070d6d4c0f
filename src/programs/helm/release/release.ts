// Each revision of a release is a Secret in its namespace, in the encoding that Helm uses.
import { gunzipSync, gzipSync } from 'node:zlib';
import { fromBase64, toBase64 } from '../../../base/base64.ts';
import type { Client } from '../../../kube/api/client.ts';
import type { Secret } from '../../../kube/api/generated/types.ts';
import type { Draft, ObjectRef } from '../../../kube/api/objects.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import type { ChartMetadata } from '../chart/chart.ts';
import type { Values } from '../chart/values.ts';
import { framed, HelmError } from '../error.ts';
import type { Hook } from '../render/documents.ts';

export type Status =
  | 'deployed'
  | 'superseded'
  | 'failed'
  | 'uninstalling'
  | 'uninstalled'
  | 'pending-install'
  | 'pending-upgrade'
  | 'pending-rollback';

export interface Release {
  name: string;
  info: {
    first_deployed: string;
    last_deployed: string;
    description: string;
    status: Status;
    notes?: string | undefined;
  };
  /** `values` holds all the values that were in force. */
  chart: { metadata: ChartMetadata; values: Values };
  /** The values that the user gave. */
  config?: Values | undefined;
  manifest: string;
  hooks?: Hook[] | undefined;
  version: number;
  namespace: string;
  apply_method: 'ssa';
  /** Those that the user gave. */
  labels?: Record<string, string>;
}

const SECRET_TYPE = 'helm.sh/release.v1';

const secretName = ({ name, version }: Release): string => `sh.helm.release.v1.${name}.v${version}`;

export const chartLabel = ({ chart: { metadata } }: Release): string => `${metadata.name}-${metadata.version}`;

export const isDeployed = ({ info }: Release): boolean => info.status === 'deployed';

function decode({ data }: Secret): Release[] {
  try {
    const packed = Buffer.from(fromBase64(data?.release), 'base64');
    return [JSON.parse(gunzipSync(packed).toString())];
  } catch {
    // Helm too passes over a Secret that it cannot read.
    return [];
  }
}

/** Oldest first. Without a namespace, from all; without a name, of all releases. */
export function revisionsIn(
  source: Pick<ClusterView, 'list'>,
  namespace: string | undefined,
  name?: string,
): Release[] {
  return source
    .list('secrets', namespace)
    .filter(({ type, metadata }) => type === SECRET_TYPE && (name === undefined || metadata.labels?.name === name))
    .flatMap(decode)
    .sort((a, b) => a.version - b.version);
}

/** The revisions of one release, as a command asks for them. */
export function historyOf(client: Client, namespace: string, name: string): Release[] {
  return framed('query: failed to query with labels', () => revisionsIn(client, namespace, name));
}

/** The latest revision for 0. */
export function requireRelease(client: Client, namespace: string, name: string, revision = 0): Release {
  const release = historyOf(client, namespace, name).findLast(({ version }) => revision === 0 || version === revision);
  if (!release) throw new HelmError('release: not found');
  return release;
}

export function labelsOf({ name, version, info, labels }: Release): Record<string, string> {
  const modifiedAt = String(Math.floor(Date.parse(info.last_deployed) / 1000));
  return { ...labels, modifiedAt, name, owner: 'helm', status: info.status, version: String(version) };
}

function secretOf(release: Release): Draft<Secret> & { metadata: ObjectRef } {
  const metadata = { namespace: release.namespace, name: secretName(release), labels: labelsOf(release) };
  return { metadata, data: { release: toBase64(gzipSync(JSON.stringify(release)).toString('base64')) } };
}

export function createRelease(client: Client, release: Release): void {
  framed('create: failed to create', () => client.create('secrets', { ...secretOf(release), type: SECRET_TYPE }));
}

/** A revision that has been forgotten meanwhile stays so. */
export function saveRelease(client: Client, release: Release): void {
  const secret = secretOf(release);
  if (client.find('secrets', secret.metadata)) client.patch('secrets', secret.metadata, 'merge', secret);
}

export function withStatus(release: Release, status: Status, description = release.info.description): Release {
  return { ...release, info: { ...release.info, status, description } };
}

export function forgetRelease(client: Client, release: Release): void {
  client.delete('secrets', { namespace: release.namespace, name: secretName(release) });
}

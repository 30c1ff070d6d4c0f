import type { KubeObject, ResourceKey } from './objects.ts';
import type { ResourceType } from './resource-types.ts';

export interface UserInfo {
  name: string;
  groups: readonly string[];
  uid?: string;
  extra?: Record<string, string[]>;
}

/** The cluster's own parts act as this user. */
export const SYSTEM_USER: UserInfo = { name: 'system:apiserver', groups: ['system:masters', 'system:authenticated'] };

/** What a kubeconfig or a Pod offers as proof of who it is. Certificates and keys are PEM text. */
export interface Credentials {
  token?: string;
  clientCertificate?: string;
  clientKey?: string;
  /** What the server's certificate must be signed by, unless `insecure` is set. */
  certificateAuthority?: string;
  insecure?: boolean;
  impersonate?: UserInfo;
}

export type PatchType = 'strategic' | 'merge' | 'json' | 'apply';

export interface Target {
  resource: ResourceKey;
  /** The preferred one by default. */
  version?: string;
  /** Left out for a cluster-scoped resource, and to list across all namespaces. */
  namespace?: string | undefined;
  subresource?: string | undefined;
}

export interface WriteOptions {
  dryRun?: boolean;
  /** What to do about an unknown field; `Warn` by default. */
  fieldValidation?: 'Strict' | 'Warn' | 'Ignore';
  fieldManager?: string;
  /** Takes over conflicting fields in a server-side apply. */
  force?: boolean;
}

export interface ListOptions {
  labelSelector?: string | undefined;
  fieldSelector?: string | undefined;
}

export interface DeleteOptions {
  dryRun?: boolean;
  gracePeriodSeconds?: number | undefined;
  propagationPolicy?: 'Background' | 'Foreground' | 'Orphan';
}

export type ApiRequest = Target &
  (
    | { verb: 'get'; name: string }
    | { verb: 'list'; options?: ListOptions }
    // A name is given only to create a subresource, such as a Pod's binding or eviction.
    | { verb: 'create'; name?: string; body: unknown; options?: WriteOptions }
    | { verb: 'update'; name: string; body: unknown; options?: WriteOptions }
    | { verb: 'patch'; name: string; patchType: PatchType; body: unknown; options?: WriteOptions }
    | { verb: 'delete'; name: string; options?: DeleteOptions }
  );

/** A frozen object as the server left it, or for a list, the objects in order of namespace and name. */
export type ApiResponse = KubeObject | readonly KubeObject[];

/** A line to the API server on behalf of one user. Refusals are thrown as ApiError. */
export interface Connection {
  send(request: ApiRequest, warn: (message: string) => void): ApiResponse;
  /** All that is served now, custom resources included. */
  discover(): readonly ResourceType[];
}

// What the parts of the API server agree on: a kind, an admission plugin, and the call that they serve.

import type { Clock } from '../../base/clock.ts';
import type { JsonObject } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import type { Difference, Release } from '../../releases/index.ts';
import type { Client } from '../api/client.ts';
import type { ApiSettings } from '../api/component-settings.ts';
import type { JSONSchemaProps } from '../api/generated/types.ts';
import type { KubeObject, ResourceKey } from '../api/objects.ts';
import type { ApiRequest, UserInfo, WriteOptions } from '../api/request.ts';
import type { ResourceType } from '../api/resource-types.ts';
import type { Decoded } from '../api/schema/decode.ts';
import type { Store } from './store.ts';
import type { FieldPath } from './validation/field-path.ts';

/** One request on its way through the server. */
export interface Call {
  user: UserInfo;
  verb: ApiRequest['verb'];
  type: ResourceType;
  subresource?: string | undefined;
  namespace?: string | undefined;
  name?: string | undefined;
  /** That of the server that answers. */
  release: Release;
  settings: ApiSettings;
  /** The server's own client. */
  loopback: Client;
  store: Store;
  clock: Clock;
  random: Random;
  kind: Kind;
  options: WriteOptions;
  /** Brought by add-ons; they run after the built-in ones. */
  extraPlugins: readonly AdmissionPlugin[];
  /** It is known to be valid, so whatever could only refuse it, or warn of it, is left out. */
  isVouchedFor: boolean;
  warn(message: string): void;
}

export interface Subresource<T extends KubeObject = KubeObject> {
  /** The kind of its body, where that is not the object's own. */
  body?: { apiVersion: string; kind: string };
  /** What a client sees; the whole object by default. */
  read?(object: T): KubeObject;
  /** The whole object as an update leaves it. `old` is frozen: share its parts, and change none. */
  write?(body: KubeObject, old: T, call: Call): T;
  validate?(object: T, old: T, at: FieldPath, call: Call): void;
  create?(body: KubeObject, object: T, call: Call): KubeObject;
}

/** Another form of a stored resource: an older version, or the same objects under another group. */
export interface Conversion {
  /** The resource that holds the objects; the kind's own by default. */
  storedAs?: ResourceKey;
  toStored(object: KubeObject): KubeObject;
  fromStored(object: KubeObject): KubeObject;
}

/** Declared as a method, so that the Kind of a Pod also counts as a Kind of any object. */
type FieldReader<T> = { read(object: T): string | number | boolean | undefined }['read'];

/** All that is particular to a resource. Every part is optional: a resource without a Kind is stored as it comes. */
export interface Kind<T extends KubeObject = KubeObject> {
  resource: ResourceKey;
  /** A DNS subdomain by default. */
  nameRule?(name: string, release: Release): string[];
  /** A warning that comes with every request. */
  deprecation?: string;
  /** What stands in for a built-in shape. */
  schema?: JSONSchemaProps;
  /** Reads a body where no built-in shape does, and returns a fresh copy. */
  decode?(body: JsonObject): Decoded;
  /** Fills in a decoded object, before admission. */
  defaults?(object: T, release: Release): void;
  /** The server's own changes, after mutating admission. There is no `old` on creation. */
  prepare?(object: T, old: T | undefined, call: Call): void;
  /** Runs on creation and on update. */
  validate?(object: T, at: FieldPath, call: Call): void;
  validateUpdate?(object: T, old: T, at: FieldPath): void;
  warnings?(object: T, old: T | undefined, release: Release): string[];
  /** The part of the object whose change raises `metadata.generation`; without it there is no generation. */
  generationOf?(object: T): unknown;
  /** The difference that brought the generation, where the kind has not always had one. */
  generationSince?: Difference;
  /** Whether a client may create it with a status, as a kubelet does its Node. */
  createsWithStatus?: boolean;
  /** Whether an update of an object that is not there creates it. */
  createsOnUpdate?: boolean;
  /** What field selectors may ask for, besides the name and the namespace. */
  fields?: Record<string, FieldReader<T>>;
  /** `status` needs no entry unless it does more than replace the status. */
  subresources?: Record<string, Subresource<T>>;
  /** By the `apiVersion` that they serve. */
  conversions?: Record<string, Conversion>;
  /** Answers a creation without storing anything, as an access review does. */
  compute?(object: T, call: Call): T;
  /** Objects that are listed without being stored. */
  computeList?(call: Call): T[];
  /** The seconds that a deletion waits for someone else to finish it. */
  gracePeriod?(object: T, requested: number | undefined): number;
  /** Edits a copy of an object whose deletion has to wait. */
  beginDeletion?(copy: T): void;
  /** Runs once an object has been marked for deletion, and again when it goes. */
  afterDeletion?(object: T, call: Call): void;
  /** Whether something besides `metadata.finalizers` keeps a deleted object in the store. */
  holdsDeletion?(object: T): boolean;
  /** The resources that exist for as long as this object does, as with a CustomResourceDefinition. */
  serves?(object: T): Served[];
}

export interface Served {
  type: ResourceType;
  kind: Kind;
}

/** A write as admission sees it. Of a deletion, `object` is the stored one. */
export interface Admission<T extends KubeObject = KubeObject> {
  operation: 'create' | 'update' | 'delete';
  object: T;
  old?: T | undefined;
  call: Call;
}

/** Thrown by a plugin; the server frames it as `pods "web" is forbidden: ...`. */
export class Denial extends Error {}

export interface AdmissionPlugin<T extends KubeObject = KubeObject> {
  /** Resources, or subresources such as `pods/resize`; `*` is every resource. */
  resources: readonly string[];
  operations: readonly Admission['operation'][];
  /** Runs before the object is validated, and may change it. */
  mutate?(admission: Admission<T>): void;
  /** Runs last before the object is stored. */
  validate?(admission: Admission<T>): void;
}

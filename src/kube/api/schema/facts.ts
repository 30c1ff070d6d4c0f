// The layout of generated/schema.json.

export type ScalarType =
  | 'string'
  | 'boolean'
  | 'int32'
  | 'int64'
  | 'double'
  | 'bytes'
  | 'quantity'
  | 'time'
  | 'microTime'
  | 'intOrString'
  | 'any';

export interface FieldFacts {
  name: string;
  /** Given where it is not the name with a capital. */
  goName?: string;
  /** The inlined Go struct that the field comes from, such as `VolumeSource`. */
  embeddedIn?: string;
  shape: string;
  /** A pointer tells a zero from nothing, so `replicas: 0` stays while `hostNetwork: false` goes. */
  pointer?: boolean;
  /** Go prints it even when nobody set it: `resources: {}`, `lastProbeTime: null`. */
  always?: boolean;
  required?: boolean;
  enum?: string[];
  mergeKey?: string;
  strategy?: 'merge' | 'replace' | 'retainKeys' | 'merge,retainKeys';
  /** For server-side apply; a list without one is atomic. */
  listType?: 'set' | 'map';
  listKeys?: string[];
  atomic?: boolean;
}

export interface ShapeFacts {
  type: ScalarType | 'list' | 'map' | 'struct';
  of?: string;
  /** OpenAPI's name, such as `io.k8s.api.core.v1.Pod`. */
  name?: string;
  /** In the order of the Go struct. */
  fields?: FieldFacts[];
  atomic?: boolean;
  /** The Go fields of the server's internal twin, which some errors print; `true` where they are the same. */
  internal?: string[] | boolean;
}

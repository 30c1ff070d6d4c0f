import { goQuote } from '../../../base/go-format.ts';
import { clone, isObject, type JsonObject } from '../../../base/json.ts';
import { ApiError } from '../../api/errors.ts';
import type { KubeObject } from '../../api/objects.ts';
import { parseApiVersion } from '../../api/resource-types.ts';
import { type Decoded, decode, problemMessage } from '../../api/schema/decode.ts';
import { shapeOfKind } from '../../api/schema/shapes.ts';
import type { Call } from '../call.ts';
import { dropGatedFields, isDroppedAlphaField } from '../gated-fields.ts';
import { bodyKindOf, conversionOf, subresourceOf } from './target.ts';

/** Frames what is wrong with a body; a patch words it differently from a whole object. */
export type Refusal = (message: string) => ApiError;

const MAX_REQUEST_BYTES = 3 * 1024 * 1024;

function cannotHandle(call: Call, givenKind: unknown): Refusal {
  const { apiVersion, kind } = bodyKindOf(call);
  const { version } = parseApiVersion(apiVersion);
  return (message) =>
    new ApiError('BadRequest', `${givenKind} in version "${version}" cannot be handled as a ${kind}: ${message}`);
}

export function decodeAsKind(call: Call, body: JsonObject): Decoded {
  const expected = bodyKindOf(call);
  const shape = shapeOfKind(expected);
  if (!shape) return call.kind.decode?.(body) ?? { value: clone({ metadata: {}, ...body }), unknownFields: [] };
  if (body.kind && body.kind !== expected.kind) {
    const scheme = 'pkg/api/legacyscheme/scheme.go:30';
    const message = `no kind "${body.kind}" is registered for version "${expected.apiVersion}" in scheme "${scheme}"`;
    throw cannotHandle(call, body.kind)(message);
  }
  // Status is written often, and neither the spec nor the record of managers is taken from it.
  const isStatus = call.subresource === 'status' && call.verb === 'update' && !conversionOf(call);
  if (!isStatus || !isObject(body.metadata)) return decode(body, shape);
  return decode({ ...body, metadata: { ...body.metadata, managedFields: undefined }, spec: undefined }, shape);
}

/** A fresh object in the stored version, with its defaults, from what a client sent. */
export function readBody(call: Call, body: unknown, refusal?: Refusal): KubeObject {
  const expected = bodyKindOf(call);
  if (!isObject(body)) throw new ApiError('BadRequest', 'the object provided is unrecognized');
  if (body.apiVersion && body.apiVersion !== expected.apiVersion) {
    const message = `the API version in the data (${body.apiVersion}) does not match the expected API version (${expected.apiVersion})`;
    throw new ApiError('BadRequest', message);
  }
  // Only people send so much, and only their clients name a manager.
  if (call.options.fieldManager && Buffer.byteLength(JSON.stringify(body)) > MAX_REQUEST_BYTES) {
    throw new ApiError('RequestEntityTooLarge', `Request entity too large: limit is ${MAX_REQUEST_BYTES}`);
  }
  const { value, unknownFields, problem } = decodeAsKind(call, body);
  const refuse = refusal ?? cannotHandle(call, expected.kind);
  if (problem) throw refuse(problemMessage(problem));
  const complaints = unknownFields
    .filter((path) => !isDroppedAlphaField(path, call.release))
    .map((path) => `unknown field ${goQuote(path)}`);
  const { fieldValidation = 'Warn' } = call.options;
  if (fieldValidation === 'Strict' && complaints.length > 0)
    throw refuse(`strict decoding error: ${complaints.join(', ')}`);
  if (fieldValidation === 'Warn') for (const complaint of complaints) call.warn(complaint);

  const decoded = Object.assign(value as KubeObject, expected);
  // The server keeps its own record of who set what.
  delete decoded.metadata.managedFields;
  placeInNamespace(call, decoded);
  if (subresourceOf(call)?.body) return decoded;
  const object = conversionOf(call)?.toStored(decoded) ?? decoded;
  if (call.subresource === 'status') return object;
  dropGatedFields(call.type.key, object, call.release);
  call.kind.defaults?.(object, call.release);
  return object;
}

function placeInNamespace({ type, namespace }: Call, { metadata }: KubeObject): void {
  if (!type.namespaced) {
    delete metadata.namespace;
    return;
  }
  if (!namespace) throw new ApiError('BadRequest', 'an empty namespace may not be set during creation');
  if (metadata.namespace && metadata.namespace !== namespace) {
    const message = 'the namespace of the provided object does not match the namespace sent on the request';
    throw new ApiError('BadRequest', message);
  }
  metadata.namespace = namespace;
}

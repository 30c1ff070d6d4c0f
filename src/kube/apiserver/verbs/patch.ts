import { goValue, jsonTypeOf, toGoJson } from '../../../base/go-format.ts';
import { isObject } from '../../../base/json.ts';
import { ApiError } from '../../api/errors.ts';
import type { KubeObject } from '../../api/objects.ts';
import { jsonPatch } from '../../api/patch/json-patch.ts';
import { mergePatch } from '../../api/patch/merge-patch.ts';
import { PatchError } from '../../api/patch/patch-error.ts';
import { remainderOf, strategicPatch } from '../../api/patch/strategic-patch.ts';
import type { PatchType } from '../../api/request.ts';
import { firstProblemOf, problemMessage } from '../../api/schema/decode.ts';
import { MalformedValue } from '../../api/schema/scalars.ts';
import { type Shape, shapeOfKind } from '../../api/schema/shapes.ts';
import { inStructOrder } from '../../api/schema/typed.ts';
import type { Call } from '../call.ts';
import { FieldPath, invalid } from '../validation/field-path.ts';
import { apply } from './apply.ts';
import { readBody } from './body.ts';
import { bodyKindOf, getStored, presented } from './target.ts';
import { updateObject } from './update.ts';

const OTHER_MEDIA_TYPES = 'application/json-patch+json, application/merge-patch+json, application/apply-patch+yaml';

function goTypeOf(value: unknown): string {
  if (Array.isArray(value)) return 'slice';
  if (typeof value === 'number') return Number.isInteger(value) ? 'int64' : 'float64';
  return { boolean: 'bool', object: 'map' }[typeof value as string] ?? 'string';
}

/** A strategic patch is read by another decoder than JSON is, which has its own words for a wrong type. */
function conversionMessage(result: unknown, kindShape: Shape | undefined): string | undefined {
  const problem = kindShape && firstProblemOf(inStructOrder(result, kindShape), kindShape);
  if (!problem) return undefined;
  if (problem instanceof MalformedValue) {
    return problem.message.includes('base64') ? `error decoding from json: ${problem.message}` : problem.message;
  }
  const { value, shape } = problem;
  const found = goTypeOf(value);
  if (shape.type === 'struct') return `cannot restore struct from: ${found}`;
  if (shape.type === 'map') return `cannot restore map from ${found}`;
  if (shape.type === 'list') return `cannot restore slice from ${found}`;
  if (shape.type === 'string' && found === 'int64') return `cannot convert int64 to ${shape.goType}`;
  if (shape.type === 'intOrString') return problemMessage({ ...problem, trail: [] });
  if (shape.type.startsWith('int') && found === 'float64') return `cannot convert float64 to ${shape.goType}`;
  return `unrecognized type: ${shape.type === 'boolean' ? 'bool' : shape.type}`;
}

function invalidPatch(shown: string, message: string): ApiError {
  const at = new FieldPath().child('patch');
  at.invalid(shown, message);
  return invalid({ kind: '', group: '' }, '', at.errors);
}

function patched(current: KubeObject, type: PatchType, body: unknown): unknown {
  if (type === 'json') {
    if (Array.isArray(body)) return jsonPatch(current, body);
    const message = `error decoding patch: json: cannot unmarshal ${jsonTypeOf(body)} into Go value of type []handlers.jsonPatchOp`;
    throw new ApiError('BadRequest', message);
  }
  if (!isObject(body)) {
    const message = `json: cannot unmarshal ${jsonTypeOf(body)} into Go value of type map[string]interface {}`;
    throw new ApiError('BadRequest', type === 'merge' ? `error decoding patch: ${message}` : message);
  }
  if (type === 'merge') return mergePatch(current, body);
  const shape = shapeOfKind(current);
  if (shape) return { ...strategicPatch(current, body, shape), kind: current.kind };
  const message = `the body of the request was in an unknown format - accepted media types include: ${OTHER_MEDIA_TYPES}`;
  throw new ApiError('UnsupportedMediaType', message);
}

export function patch(call: Call, type: PatchType, body: unknown): KubeObject {
  if (type === 'apply') return apply(call, body);
  const old = getStored(call);
  let result: unknown;
  try {
    result = patched(presented(call, old), type, body);
  } catch (error) {
    if (!(error instanceof PatchError)) throw error;
    if (type !== 'json') throw new ApiError('Unknown', error.message);
    throw new ApiError('Invalid', 'the server rejected our request due to an error in our request');
  }
  const object = readBody(call, result, (message) => {
    if (type !== 'strategic') return invalidPatch(toGoJson(result), message);
    return invalidPatch(
      goValue(remainderOf(body)),
      conversionMessage(result, shapeOfKind(bodyKindOf(call))) ?? message,
    );
  });
  return updateObject(call, object, old);
}

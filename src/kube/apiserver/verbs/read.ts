import { matchesRequirements, parseSelector, type Requirement } from '../../../base/labels.ts';
import { messageOf } from '../../../base/text.ts';
import { ApiError, notFound } from '../../api/errors.ts';
import type { KubeObject } from '../../api/objects.ts';
import type { ListOptions } from '../../api/request.ts';
import type { Call } from '../call.ts';
import { fieldMatcher } from './field-selector.ts';
import { conversionOf, findStored, presented, storedResourceOf } from './target.ts';

export function get(call: Call): KubeObject {
  const object = findStored(call) ?? call.kind.computeList?.(call).find(({ metadata }) => metadata.name === call.name);
  if (object) return presented(call, object);
  throw notFound(call.type.key, call.name ?? '');
}

function labelRequirements(selector: string): Requirement[] {
  try {
    return parseSelector(selector);
  } catch (error) {
    throw new ApiError('BadRequest', messageOf(error));
  }
}

export function list(call: Call, { labelSelector, fieldSelector }: ListOptions = {}): readonly KubeObject[] {
  let objects = call.kind.computeList?.(call) ?? call.store.list(storedResourceOf(call), call.namespace);
  if (conversionOf(call)) objects = objects.map((object) => presented(call, object));
  if (labelSelector) {
    const requirements = labelRequirements(labelSelector);
    objects = objects.filter(({ metadata }) => matchesRequirements(requirements, metadata.labels));
  }
  return fieldSelector ? objects.filter(fieldMatcher(fieldSelector, call.kind.fields)) : objects;
}

import { getKey } from '../../../base/json.ts';
import { ApiError } from '../../api/errors.ts';
import type { KubeObject } from '../../api/objects.ts';
import type { Kind } from '../call.ts';

type Matcher = (object: KubeObject) => boolean;

const METADATA_FIELDS: Kind['fields'] = {
  'metadata.name': (object) => object.metadata.name,
  'metadata.namespace': (object) => object.metadata.namespace,
};

function termMatcher(term: string, selector: string, fields: Kind['fields']): Matcher {
  const [, name = '', operator, escaped = ''] = /^(.*?)(!=|==|=)(.*)$/s.exec(term) ?? [];
  if (!operator) throw new ApiError('BadRequest', `invalid selector: '${selector}'; can't understand '${term}'`);
  const read = getKey(fields, name) ?? getKey(METADATA_FIELDS, name);
  if (!read) {
    const unknown = `"${name}" is not a known field selector: only "metadata.name", "metadata.namespace"`;
    throw new ApiError('BadRequest', fields ? `field label not supported: ${name}` : unknown);
  }
  const value = escaped.replace(/\\([\\,=])/g, '$1');
  return (object) => (String(read(object) ?? '') === value) === (operator !== '!=');
}

/** Reads a selector such as `status.phase!=Running,spec.nodeName=worker-1`. */
export function fieldMatcher(selector: string, fields: Kind['fields']): Matcher {
  const terms = selector.match(/(\\.|[^,])+/gs) ?? [];
  const matchers = terms.map((term) => termMatcher(term, selector, fields));
  return (object) => matchers.every((matches) => matches(object));
}

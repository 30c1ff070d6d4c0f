// What `--for` can ask of an object.
import { goQuote, goValue } from '../../../../base/go-format.ts';
import { findResults } from '../../../../base/jsonpath/evaluate.ts';
import { parseJsonPath, relaxJsonPath } from '../../../../base/jsonpath/parse.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { KubectlError } from '../../errors.ts';
import { withPathErrors } from '../../printers/print-error.ts';

/** Given the object as it is now, or nothing where there is none. */
export type Condition = (object: KubeObject | undefined) => boolean;

interface WithConditions extends KubeObject {
  status?: {
    observedGeneration?: number;
    conditions?: { type?: string; status?: string; observedGeneration?: number }[];
  };
}

function sameWord(a: string | undefined, b: string): boolean {
  return a?.toLowerCase() === b.toLowerCase();
}

/** A condition that was set for an earlier generation does not count. */
function statusCondition(text: string): Condition {
  const [name = '', wanted = 'true'] = text.split('=');
  return (object: WithConditions | undefined) => {
    const found = object?.status?.conditions?.find(({ type }) => sameWord(type, name));
    const observed = found?.observedGeneration ?? object?.status?.observedGeneration ?? Number.POSITIVE_INFINITY;
    return sameWord(found?.status, wanted) && observed >= (object?.metadata.generation ?? 0);
  };
}

function pathCondition(text: string): Condition {
  // The `==` of a filter is part of the path.
  const [expression = '', written, ...extra] = text.split(/(?<!=)=(?!=)/);
  if (extra.length > 0) {
    throw new KubectlError(
      "jsonpath wait format must be --for=jsonpath='{.status.readyReplicas}'=3 or --for=jsonpath='{.status.readyReplicas}'",
    );
  }
  if (written === '')
    throw new KubectlError(
      "jsonpath wait has to have a value after equal sign, like --for=jsonpath='{.status.readyReplicas}'=3",
    );
  if (expression === '') throw new KubectlError('jsonpath expression cannot be empty');
  const path = withPathErrors(() => parseJsonPath(relaxJsonPath(expression)));
  const wanted = written?.replace(/^['"]+|['"]+$/g, '').trim();
  return (object) => {
    const [values = [], ...moreLists] = object ? withPathErrors(() => findResults(path, object)) : [];
    const [value] = values;
    if (values.length === 0) return false;
    if (moreLists.length > 0) throw new KubectlError('given jsonpath expression matches more than one list');
    if (values.length > 1) throw new KubectlError('given jsonpath expression matches more than one value');
    if (wanted === undefined) return true;
    if (typeof value === 'object' && value !== null)
      throw new KubectlError('jsonpath leads to a nested object or list which is not supported');
    return goValue(value).trim() === wanted;
  };
}

export function parseCondition(text: string): Condition | 'create' | 'delete' {
  const lower = text.toLowerCase();
  if (lower === 'create' || lower === 'delete') return lower;
  if (lower.startsWith('condition=')) return statusCondition(text.slice('condition='.length));
  if (lower.startsWith('jsonpath=')) return pathCondition(text.slice('jsonpath='.length));
  throw new KubectlError(`unrecognized condition: ${goQuote(text)}`);
}

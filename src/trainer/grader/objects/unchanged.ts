import * as z from 'zod';
import { deepEqual, getKey, getPath, isObject } from '../../../base/json.ts';
import { counted } from '../../../base/text.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import { listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import { describeTarget, findTarget, requireTarget, targetFields } from '../target.ts';
import { isEmpty } from './meaning.ts';
import type { Difference } from './pattern.ts';
import { formatValue, isQuotable } from './pattern-text.ts';

/** `kubectl rollout restart` writes this, and changes nothing that a task could ask to keep. */
const RESTART_STAMP = 'kubectl.kubernetes.io/restartedAt';
const UID = 'metadata.uid';
const CHANGES_SHOWN = 3;

function changes(wanted: unknown, found: unknown, path: string[], except: readonly string[]): Difference[] {
  if (except.includes(path.join('.')) || path.at(-1) === RESTART_STAMP) return [];
  if (deepEqual(wanted, found) || (isEmpty(wanted) && isEmpty(found) && path.at(-2) !== 'labels')) return [];
  const [before, after] = [wanted ?? {}, found ?? {}];
  if (!isObject(before) || !isObject(after)) {
    const inItems = itemChanges(wanted, found, path);
    return inItems.length > 0 ? inItems : [{ path, wanted, found }];
  }
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => changes(getKey(before, key), getKey(after, key), [...path, key], except));
}

/** Points into a list of objects that has kept its length, since the whole list is too long to show. */
function itemChanges(wanted: unknown, found: unknown, path: string[]): Difference[] {
  if (!Array.isArray(wanted) || !Array.isArray(found) || wanted.length !== found.length) return [];
  if (!wanted.every(isObject)) return [];
  const itemPath = (index: number): string[] => [...path.slice(0, -1), `${path.at(-1)}[${index}]`];
  return wanted.flatMap((item, index) => changes(item, found[index], itemPath(index), []));
}

/** A Secret's base64, or a whole file, would tell the reader nothing. */
function describeChange({ path, wanted: before, found: after }: Difference, kind: string): string {
  const place = path.join('.');
  if (place === UID) return 'it was deleted and created anew';
  const isShown = !(kind === 'Secret' && path[0] === 'data') && isQuotable(before) && isQuotable(after);
  if (before === undefined) return `${place} was added${isShown ? `, as ${formatValue(after)}` : ''}`;
  if (after === undefined) return `${place} was removed`;
  return `${place} was changed${isShown ? ` from ${formatValue(before)} to ${formatValue(after)}` : ''}`;
}

function summaryOf(changes: readonly string[]): string {
  const rest = changes.length - CHANGES_SHOWN;
  const shown = changes.slice(0, CHANGES_SHOWN).join('; ') || 'it is unchanged';
  return rest > 0 ? `${shown}; and ${counted(rest, 'more change')}` : shown;
}

function contentFields(...objects: KubeObject[]): string[] {
  const keys = new Set(objects.flatMap((object) => Object.keys(object)));
  return [...keys].filter((key) => key !== 'metadata' && key !== 'status').concat('metadata.labels');
}

export const unchanged = defineProbe({
  name: 'unchanged',
  summary: 'An object is as the learner found it. By default: its labels, and all but metadata and status.',
  schema: z.strictObject({
    ...targetFields,
    fields: oneOrMore(z.string()).optional().describe('Dotted paths. metadata.uid forbids creating it anew.'),
    except: oneOrMore(z.string()).optional(),
  }),
  wanted({ fields, ...target }) {
    const kept = fields?.filter((field) => field !== UID);
    const parts = kept?.length ? `${listed(kept)} of ` : '';
    const name = describeTarget(target);
    return kept?.length === 0 ? `${name} kept, and not created anew` : `${parts}${name} unchanged`;
  },
  observe(args, scene) {
    const before = findTarget(args, scene.start);
    if (!before) throw new Error(`there was no ${describeTarget(args)} at the start`);
    const after = requireTarget(args, scene);
    const found = (args.fields ?? contentFields(before, after))
      .map((field) => field.split('.'))
      .flatMap((path) => changes(getPath(before, path), getPath(after, path), path, args.except ?? []))
      .map((change) => describeChange(change, after.kind));
    return { passed: found.length === 0, found: summaryOf(found) };
  },
});

// A definition is served only once no other in its group holds any of its names.
import { clone } from '../../../../base/json.ts';
import { withCondition } from '../../../api/conditions.ts';
import type { CustomResourceDefinition } from '../../../api/generated/types.ts';
import { hasCondition } from '../../../api/objects.ts';

const CONFLICT_REASONS = {
  plural: 'PluralConflict',
  singular: 'SingularConflict',
  shortNames: 'ShortNamesConflict',
  kind: 'KindConflict',
  listKind: 'ListKindConflict',
} as const;
type NameField = keyof typeof CONFLICT_REASONS;
const NAME_FIELDS = Object.keys(CONFLICT_REASONS) as NameField[];

export function acceptNames(
  { metadata, spec, status }: CustomResourceDefinition,
  all: readonly CustomResourceDefinition[],
  now: string,
): void {
  const rivals = all.filter((other) => other.spec.group === spec.group && other.metadata.name !== metadata.name);
  const taken = rivals.flatMap((other) => NAME_FIELDS.flatMap((field) => other.status.acceptedNames?.[field] ?? []));
  const accepted = { ...spec.names };
  let verdict = { status: 'True', reason: 'NoConflicts', message: 'no conflicts found' };
  for (const field of NAME_FIELDS) {
    const clash = [spec.names[field] ?? []].flat().find((name) => taken.includes(name));
    if (!clash) continue;
    verdict = { status: 'False', reason: CONFLICT_REASONS[field], message: `"${clash}" is already in use` };
    Object.assign(accepted, { [field]: status.acceptedNames?.[field] });
  }
  status.acceptedNames = clone(accepted);
  // A new definition arrives with `conditions: null`.
  status.conditions = withCondition(status.conditions ?? [], { type: 'NamesAccepted', ...verdict }, now);
  const established =
    verdict.status === 'True' || hasCondition(status, 'Established')
      ? { status: 'True', reason: 'InitialNamesAccepted', message: 'the initial names have been accepted' }
      : { status: 'False', reason: 'NotAccepted', message: 'not all names are accepted' };
  status.conditions = withCondition(status.conditions, { type: 'Established', ...established }, now);
}

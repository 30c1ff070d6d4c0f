import { dnsSubdomainProblems, labelValueProblems, qualifiedNameProblems } from '../../../base/names.ts';
import type {
  LabelSelector,
  NodeSelector,
  NodeSelectorRequirement,
  NodeSelectorTerm,
} from '../../api/generated/types.ts';
import type { FieldPath } from './field-path.ts';
import { validateLabels } from './metadata.ts';

function validateRequirement(
  { key, operator, values }: NodeSelectorRequirement,
  at: FieldPath,
  forNodes: boolean,
): void {
  const place = at.child('values');
  if (operator === 'In' || operator === 'NotIn') {
    if (!values) place.required("must be specified when `operator` is 'In' or 'NotIn'");
  } else if (operator === 'Exists' || operator === 'DoesNotExist') {
    if (values) place.forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
  } else if (forNodes && (operator === 'Gt' || operator === 'Lt')) {
    if (values?.length !== 1) place.required("must be specified single value when `operator` is 'Lt' or 'Gt'");
  } else {
    at.child('operator').invalid(operator, 'not a valid selector operator');
  }
  at.child('key').follows(qualifiedNameProblems, key);
}

export function validateLabelSelector(selector: LabelSelector | undefined, at: FieldPath): void {
  validateLabels(selector?.matchLabels, at.child('matchLabels'));
  at.child('matchExpressions').each(selector?.matchExpressions, (item, place) => {
    validateRequirement(item, place, false);
    place.child('values').eachFollows(labelValueProblems, item.values);
  });
}

function validateFieldRequirement({ key, operator, values }: NodeSelectorRequirement, at: FieldPath): void {
  if (operator !== 'In' && operator !== 'NotIn')
    at.child('operator').invalid(operator, 'not a valid selector operator');
  else if (values?.length !== 1) {
    at.child('values').required("must be only one value when `operator` is 'In' or 'NotIn' for node field selector");
  }
  if (key !== 'metadata.name') at.child('key').invalid(key, 'not a valid field selector key');
  else at.child('values').eachFollows(dnsSubdomainProblems, values);
}

/** A term that is only preferred may name values that no label can have. */
export function validateNodeSelectorTerm(
  { matchExpressions, matchFields }: NodeSelectorTerm,
  at: FieldPath,
  need: 'required' | 'preferred',
): void {
  at.child('matchExpressions').each(matchExpressions, (item, place) => {
    validateRequirement(item, place, true);
    if (need === 'required') place.child('values').eachFollows(labelValueProblems, item.values);
  });
  at.child('matchFields').each(matchFields, validateFieldRequirement);
}

export function validateNodeSelector({ nodeSelectorTerms }: NodeSelector, at: FieldPath): void {
  const place = at.child('nodeSelectorTerms');
  if (!nodeSelectorTerms?.length) place.required('must have at least one node selector term');
  place.each(nodeSelectorTerms, (term, item) => validateNodeSelectorTerm(term, item, 'required'));
}

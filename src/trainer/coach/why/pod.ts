import { verdictsFor } from '../../../kube/scheduler/placement.ts';
import { describeVerdicts } from './placement.ts';
import { findObject, namesOf, type Subject } from './subject.ts';

export const pod: Subject = {
  names: namesOf('pods'),
  usage: 'pod NAME',
  summary: 'where it can run, and what keeps it from running',
  explain(inquiry): string[] {
    const found = findObject('pods', inquiry);
    return describeVerdicts(verdictsFor(inquiry.world.view, found), found);
  },
};

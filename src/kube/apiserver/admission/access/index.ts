import type { AdmissionPlugin } from '../../call.ts';
import { bindingEscalation, roleEscalation } from './escalation.ts';
import { approvalRights, subjectRestriction } from './signing-requests.ts';

export const ACCESS_PLUGINS: readonly AdmissionPlugin[] = [
  roleEscalation,
  bindingEscalation,
  subjectRestriction,
  approvalRights,
];

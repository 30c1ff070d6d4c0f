import type { Kind } from '../../call.ts';

const UNENFORCED = {
  mutatingwebhookconfigurations: 'calls to admission webhooks',
  validatingwebhookconfigurations: 'calls to admission webhooks',
  validatingadmissionpolicies: 'admission policies',
  validatingadmissionpolicybindings: 'admission policies',
};

export const ADMISSION_CONFIGURATION_KINDS: Kind[] = Object.entries(UNENFORCED).map(([plural, what]) => ({
  resource: `${plural}.admissionregistration.k8s.io`,
  generationOf: (object) => ({ ...object, metadata: undefined }),
  warnings: () => [`not simulated: ${what}; the object is stored, but no request is checked against it`],
}));

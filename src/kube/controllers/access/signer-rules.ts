import { commonNameOf, valuesOf } from '../../../base/pki/name.ts';
import type { SigningRequest } from '../../../base/pki/request.ts';
import { CLIENT_SIGNER } from '../../api/access/signing-requests.ts';

/** Why a signer will not sign an approved request; undefined where it will. */
type SignerRule = (request: SigningRequest, usages: readonly string[]) => string | undefined;

const KEY_USAGES = ['digital signature', 'key encipherment'];

const clientRule: SignerRule = (_request, usages) => {
  const stray = usages.find((usage) => usage !== 'client auth' && !KEY_USAGES.includes(usage));
  if (stray) return `invalid usage for client certificate: ${stray}`;
  return usages.includes('client auth') ? undefined : 'missing required usage for client certificate: client auth';
};

function kubeletRule(purpose: 'client auth' | 'server auth'): SignerRule {
  return ({ subject, dnsNames = [], addresses = [] }, usages) => {
    if (valuesOf(subject, 'O').join() !== 'system:nodes') return 'subject organization is not system:nodes';
    if (purpose === 'server auth' && dnsNames.length + addresses.length === 0)
      return 'DNS or IP subjectAltName is required';
    if (purpose === 'client auth' && dnsNames.length > 0) return 'DNS subjectAltNames are not allowed';
    if (purpose === 'client auth' && addresses.length > 0) return 'IP subjectAltNames are not allowed';
    const wanted = [...KEY_USAGES, purpose].sort();
    const fits =
      usages.includes(purpose) &&
      usages.includes('digital signature') &&
      usages.every((usage) => wanted.includes(usage));
    if (!fits) return `usages did not match [${wanted.join(' ')}]`;
    return commonNameOf(subject).startsWith('system:node:')
      ? undefined
      : 'subject common name does not begin with system:node:';
  };
}

export const SIGNER_RULES: ReadonlyMap<string, SignerRule> = new Map([
  [CLIENT_SIGNER, clientRule],
  ['kubernetes.io/kube-apiserver-client-kubelet', kubeletRule('client auth')],
  ['kubernetes.io/kubelet-serving', kubeletRule('server auth')],
]);

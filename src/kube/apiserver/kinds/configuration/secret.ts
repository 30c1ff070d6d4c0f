import { fromBase64, toBase64 } from '../../../../base/base64.ts';
import { messageOf } from '../../../../base/text.ts';
import type { Secret } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { validateImmutable } from '../../validation/printed.ts';
import { MAX_DATA_BYTES, validateData, validateFrozen } from './data.ts';

const ACCOUNT_ANNOTATION = 'kubernetes.io/service-account.name';

function validateDockerConfig(base64: string | undefined, at: FieldPath): void {
  if (base64 === undefined) {
    at.required();
    return;
  }
  const text = fromBase64(base64).trim();
  try {
    JSON.parse(text);
  } catch (error) {
    const isNotJson = /^[^{[]/.test(text);
    const why = isNotJson ? `invalid character '${text[0]}' looking for beginning of value` : messageOf(error);
    at.invalid('<secret contents redacted>', text ? why : 'unexpected end of JSON input');
  }
}

function validateKeysOfType({ type, data = {}, metadata }: Secret, at: FieldPath): void {
  const keyPath = (key: string): FieldPath => at.child('data').item(key);
  switch (type) {
    case 'kubernetes.io/service-account-token':
      if (!metadata.annotations?.[ACCOUNT_ANNOTATION])
        at.child('metadata.annotations').item(ACCOUNT_ANNOTATION).required();
      break;
    case 'kubernetes.io/dockercfg':
    case 'kubernetes.io/dockerconfigjson': {
      const key = type.replace('kubernetes.io/', '.');
      validateDockerConfig(data[key], keyPath(key));
      break;
    }
    case 'kubernetes.io/basic-auth':
      if (!('username' in data || 'password' in data))
        for (const key of ['username', 'password']) keyPath(key).required();
      break;
    case 'kubernetes.io/ssh-auth':
      if (!data['ssh-privatekey']) keyPath('ssh-privatekey').required();
      break;
    case 'kubernetes.io/tls':
      for (const key of ['tls.crt', 'tls.key']) if (!(key in data)) keyPath(key).required();
      break;
  }
}

export const secret: Kind<Secret> = {
  resource: 'secrets',
  defaults(object): void {
    object.type ??= 'Opaque';
    if (!object.stringData) return;
    const encoded = Object.entries(object.stringData).map(([key, text]) => [key, toBase64(text)]);
    object.data = { ...object.data, ...Object.fromEntries(encoded) };
    delete object.stringData;
  },
  validate(object, at): void {
    if (validateData(object.data, 'base64', at.child('data')) > MAX_DATA_BYTES)
      at.child('data').tooLong(MAX_DATA_BYTES);
    validateKeysOfType(object, at);
  },
  validateUpdate(object, old, at): void {
    validateImmutable(object.type, old.type, at.child('type'));
    validateFrozen(object, old, ['data'], at);
  },
  warnings({ type, data = {} }): string[] {
    if (type !== 'kubernetes.io/tls') return [];
    const inputs = { certificate: data['tls.crt'], key: data['tls.key'] };
    const [unreadable] = Object.entries(inputs).find(([, base64]) => !fromBase64(base64).includes('-----BEGIN ')) ?? [];
    return unreadable ? [`tls: failed to find any PEM data in ${unreadable} input`] : [];
  },
  fields: { type: ({ type }) => type },
};

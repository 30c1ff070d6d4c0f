import { fromBase64, toBase64 } from '../../../base/base64.ts';
import { deepEqual } from '../../../base/json.ts';
import { configKeyProblems } from '../../../base/names.ts';
import { messageOf } from '../../../base/text.ts';
import type { ConfigMap, Secret } from '../../api/generated/types.ts';
import type { Kind } from '../call.ts';
import type { FieldPath } from '../validation/field-path.ts';
import { validateImmutable } from '../validation/printed.ts';

// ConfigMaps and Secrets.

const MAX_DATA_BYTES = 1024 * 1024;
const ACCOUNT_ANNOTATION = 'kubernetes.io/service-account.name';

/** Returns the size of the values. */
function validateData(data: Record<string, string> | undefined, encoding: 'utf8' | 'base64', at: FieldPath): number {
  let bytes = 0;
  for (const [key, value] of Object.entries(data ?? {})) {
    at.item(key).follows(configKeyProblems, key);
    bytes += Buffer.byteLength(value, encoding);
  }
  return bytes;
}

function validateFrozen<T extends { immutable?: boolean }>(
  object: T,
  old: T,
  fields: (keyof T & string)[],
  at: FieldPath,
): void {
  if (!old.immutable) return;
  for (const field of ['immutable', ...fields] as const) {
    if (!deepEqual(object[field], old[field])) at.child(field).forbidden('field is immutable when `immutable` is set');
  }
}

export const configMap: Kind<ConfigMap> = {
  resource: 'configmaps',
  validate({ data = {}, binaryData = {} }, at): void {
    const textBytes = validateData(data, 'utf8', at.child('data'));
    for (const key of Object.keys(data).filter((each) => Object.hasOwn(binaryData, each))) {
      at.child('data').item(key).invalid(key, 'duplicate of key present in binaryData');
    }
    const binaryBytes = validateData(binaryData, 'base64', at.child('binaryData'));
    if (textBytes + binaryBytes > MAX_DATA_BYTES) at.tooLong(MAX_DATA_BYTES);
  },
  validateUpdate: (object, old, at) => validateFrozen(object, old, ['data', 'binaryData'], at),
};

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

import type { ConfigMap } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { MAX_DATA_BYTES, validateData, validateFrozen } from './data.ts';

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

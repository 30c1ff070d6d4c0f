import { forbidden } from '../../api/errors.ts';
import { type Admission, Denial } from '../call.ts';
import { ADMISSION_PLUGINS } from './index.ts';

/** Runs one phase of every plugin that cares about the write. */
export function admit(phase: 'mutate' | 'validate', admission: Admission): void {
  const { operation, object, call } = admission;
  const target = call.subresource ? `${call.type.key}/${call.subresource}` : call.type.key;
  try {
    for (const plugin of [...ADMISSION_PLUGINS, ...call.extraPlugins]) {
      if (!plugin[phase] || !plugin.operations.includes(operation)) continue;
      const applies = plugin.resources.includes(target) || (!call.subresource && plugin.resources.includes('*'));
      if (applies) plugin[phase](admission);
    }
  } catch (error) {
    if (!(error instanceof Denial)) throw error;
    throw forbidden(call.type.key, object.metadata.name || object.metadata.generateName || 'Unknown', error.message);
  }
}

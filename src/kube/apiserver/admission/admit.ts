import { Memo } from '../../../base/memo.ts';
import { forbidden } from '../../api/errors.ts';
import { type Admission, type AdmissionPlugin, type Call, Denial } from '../call.ts';
import { pluginsWith } from './index.ts';

const builtInByTarget = new Memo<AdmissionPlugin[]>(256);

function pluginsFor({ type, subresource, extraPlugins, settings }: Call): AdmissionPlugin[] {
  const target = subresource ? `${type.key}/${subresource}` : type.key;
  const applies = ({ resources }: AdmissionPlugin): boolean =>
    resources.includes(target) || (!subresource && resources.includes('*'));
  const key = `${target} ${settings.enabledPlugins} ${settings.disabledPlugins}`;
  return builtInByTarget.recall(key, () => pluginsWith(settings).filter(applies)).concat(extraPlugins.filter(applies));
}

/** Runs one phase of every plugin that cares about the write. */
export function admit(phase: 'mutate' | 'validate', admission: Admission): void {
  const { operation, object, call } = admission;
  if (phase === 'validate' && call.isVouchedFor) return;
  try {
    for (const plugin of pluginsFor(call)) {
      if (plugin.operations.includes(operation)) plugin[phase]?.(admission);
    }
  } catch (error) {
    if (!(error instanceof Denial)) throw error;
    throw forbidden(call.type.key, object.metadata.name || object.metadata.generateName || 'Unknown', error.message);
  }
}

import { Regex } from '../../base/regex.ts';
import { HelmError } from './error.ts';

export function patternOf(text: string, flags = ''): Regex {
  try {
    return new Regex(text, flags);
  } catch {
    throw new HelmError(`error parsing regexp: \`${text}\``);
  }
}

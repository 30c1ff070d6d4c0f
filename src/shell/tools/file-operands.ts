import { UsageError } from '../options.ts';
import type { ToolRun } from './tool.ts';

export function operandsOf({ options }: ToolRun): string[] {
  if (options.operands.length === 0) throw new UsageError('missing operand');
  return options.operands;
}

/** The value of `-m`. */
export function modeOf({ options }: ToolRun): number | undefined {
  const text = options.value('m');
  if (text !== undefined && !/^[0-7]{3,4}$/.test(text))
    throw new UsageError(`invalid mode ‘${text}’; give it in octal`);
  return text === undefined ? undefined : Number.parseInt(text, 8);
}

import { Regex } from '../../base/regex.ts';

interface Expression {
  test(text: string): boolean;
  /** The text without all that matches. */
  strip(text: string): string;
}

const LOOKS_AROUND = /\(\?<?[=!]/;

/** A question's regular expression. It runs in linear time, unless it looks ahead or behind, which RE2 cannot. */
export function expressionOf(source: string, flags = ''): Expression {
  if (LOOKS_AROUND.test(source)) {
    const native = new RegExp(source, `g${flags}`);
    return { test: (text) => text.search(native) >= 0, strip: (text) => text.replace(native, '') };
  }
  const regex = new Regex(source, flags);
  return { test: (text) => regex.test(text), strip: (text) => regex.replace(text, '', 'all') };
}

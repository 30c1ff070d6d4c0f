import { isMap } from '../../../base/go-template/values.ts';
import type { Invocation } from '../../../shell/program.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import { framed, HelmError } from '../error.ts';
import { assign, assignAll, typedValue } from './assignments.ts';
import { overlay, parseValues, type Values, withFloats } from './values.ts';

export const VALUE_FLAGS = {
  values: flag.stringSlice('A file of values. Of several, the last wins.', { short: 'f', values: 'files' }),
  set: flag.stringArray('Values such as replicas=2,image.tag=v1. They win over files.'),
  setString: flag.stringArray('As --set, but numbers and truth values stay text.'),
  setJson: flag.stringArray('A value written as JSON.'),
  setFile: flag.stringArray('A value read from a file: key=path.'),
  setLiteral: flag.stringArray('One text value, in which commas mean nothing.'),
  skipSchemaValidation: flag.bool("Do not check the values against the chart's values.schema.json."),
};

function parseJson(text: string, line = text): unknown {
  try {
    return withFloats(JSON.parse(text));
  } catch {
    throw new HelmError(`failed parsing --set-json data ${line}`);
  }
}

/** What the command line gives, in Helm's order of precedence. */
export async function givenValues(
  { files, stdin }: Invocation,
  flags: FlagValues<typeof VALUE_FLAGS>,
): Promise<Values> {
  let values: Values = {};
  for (const path of flags.values) {
    const text = path === '-' ? await stdin.read() : files.read(path);
    const parsed = framed(`failed to parse ${path}: cannot unmarshal yaml document`, () => parseValues(text));
    values = overlay(values, parsed);
  }
  for (const line of flags.setJson) {
    const [key = '', text = ''] = line.split(/=(.*)/s);
    const whole = line.startsWith('{') ? parseJson(line) : undefined;
    if (isMap(whole)) values = overlay(values, whole);
    else assign(values, key, parseJson(text, line));
  }
  for (const line of flags.set) framed('failed parsing --set data', () => assignAll(values, line, typedValue));
  for (const line of flags.setString) framed('failed parsing --set-string data', () => assignAll(values, line, String));
  for (const line of flags.setFile)
    framed('failed parsing --set-file data', () => assignAll(values, line, (path) => files.read(path)));
  for (const line of flags.setLiteral) {
    const [key = '', text = ''] = line.split(/=(.*)/s);
    assign(values, key, text);
  }
  return values;
}

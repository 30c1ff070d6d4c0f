import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFlags } from '../../src/kube/kubelet/service/flags.ts';
import { commandOf, parseUnitText } from '../../src/machine/systemd/unit-file.ts';

const options = { seed: 1, numRuns: 200 };
const name = fc.stringMatching(/^[A-Za-z][A-Za-z0-9]{0,8}$/);
const value = fc.stringMatching(/^[\w/=.][\w/=.-]{0,12}$/);

test('a drop-in that clears a setting replaces it, whatever the unit said before', () => {
  const property = fc.property(fc.string(), name, value, (before, key, wanted) => {
    const settings = parseUnitText([before, `[Service]\n${key}=\n${key}=${wanted}\n`]);
    expect(settings.get(`Service.${key}`)).toEqual([wanted]);
  });
  fc.assert(property, options);
});

test('a variable in ExecStart becomes the words that it holds', () => {
  const property = fc.property(fc.array(value), (words) => {
    expect(commandOf('/bin/x $ARGS', new Map([['ARGS', words.join(' ')]]))).toEqual(['/bin/x', ...words]);
  });
  fc.assert(property, options);
});

test("a component's flags are the same with an equals sign and with a space", () => {
  const property = fc.property(fc.array(fc.tuple(name, value)), (pairs) => {
    const expected = { given: pairs, strays: [] };
    expect(readFlags(pairs.map(([key, text]) => `--${key}=${text}`))).toEqual(expected);
    expect(readFlags(pairs.flatMap(([key, text]) => [`--${key}`, text]))).toEqual(expected);
  });
  fc.assert(property, options);
});

import { expect, test } from 'vitest';
import { openSandbox } from '../support/world.ts';

test('with -E, the addresses of sed are extended expressions too', async () => {
  const { run } = await openSandbox();
  const sed = async (line: string, script: string) => (await run(`echo '${line}' | sed -nE '${script}'`)).stdout;
  expect(await sed('abb', '/^x?(a|c)b{1,2}$/p')).toBe('abb\n');
  expect(await sed('a(b', '/a\\([(b]+/p')).toBe('a(b\n');
  expect(await sed('a/b', 's#(a)/(b)#\\2/\\1#;/(b|c).a/p')).toBe('b/a\n');
  expect(await sed('a', '/(a)/a /(x)/')).toBe('/(x)/\n');
});

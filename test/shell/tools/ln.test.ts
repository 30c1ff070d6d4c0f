import { expect, it } from 'vitest';
import { openSandbox } from '../../support/world.ts';

it('refuses a hard link and changes nothing, even with -f, but makes a symbolic one', async () => {
  const { run } = await openSandbox();
  await run('echo one > a; echo two > b');
  for (const command of ['ln a c', 'ln -f a b']) {
    expect(await run(command)).toEqual({
      stdout: '',
      stderr: 'not simulated: hard links; use ln -s for a symbolic link, or cp\n',
      status: 1,
    });
  }
  expect((await run('ls -F; cat b')).stdout).toBe('a\nb\ntwo\n');
  expect((await run('ln -sf a b; ln --symbolic a c; readlink b c; cat b')).stdout).toBe('a\na\none\n');
});

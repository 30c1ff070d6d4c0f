import { expect, it } from 'vitest';
import { runScript } from '../support/world.ts';

it('tells the virtual time', async () => {
  const { stdout } = await runScript(
    `sleep 90; date; date -Iseconds; date -d '2 days ago' +%F; date -d @0 +%-d/%b/%y; date -d '2026-01-01 00:00:10' +%s`,
  );
  expect(stdout).toBe('Mon Mar  2 09:01:30 UTC 2026\n2026-03-02T09:01:30+00:00\n2026-02-28\n1/Jan/70\n1767225610\n');
});

it('follows a file as it grows, and gives up on one that is missing', async () => {
  const { stdout, stderr } = await runScript(
    'seq 5 > f; (sleep 2; echo 6 >> f) &\ntimeout 5 tail -2f f; tail -n +6 f; tail -f nope',
  );
  expect(stdout).toBe('4\n5\n6\n6\n');
  expect(stderr).toContain('tail: no files remaining');
});

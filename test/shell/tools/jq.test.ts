import { afterEach, expect, it, vi } from 'vitest';
import { runScript, START_TIME } from '../../support/world.ts';

afterEach(() => vi.unstubAllEnvs());

it('keeps the blanks of a raw string, and sees the shell’s variables', async () => {
  const { stdout } = await runScript(`echo '{"a":" x "}' | A=1 jq -r --arg b 2 '.a, $b, env.A'`);
  expect(stdout).toBe(' x \n2\n1\n');
});

it('keeps the simulated clock and UTC, whatever the zone of the computer', async () => {
  vi.stubEnv('TZ', 'America/New_York');
  const { stdout } = await runScript(`jq -n 'now / 60 | floor'
jq -nc '86400 | localtime, (localtime | mktime), (gmtime | mktime), todate'
jq -nr '86400 | strflocaltime("%F %T %z %Z %s"), strftime("%H %z %Z %s")'
jq -n '"1970-01-02T00:00:00Z" | fromdate, (strptime("%Y-%m-%dT%H:%M:%S%z") | mktime)'
jq -n '"2024-03-10T02:30:00Z" | fromdate'`);
  expect(stdout.trimEnd().split('\n')).toEqual([
    String(START_TIME / 60_000),
    '[1970,0,2,0,0,0,5,1]',
    '86400',
    '86400',
    '"1970-01-02T00:00:00Z"',
    '1970-01-02 00:00:00 +0000 UTC 86400',
    '00 +0000 UTC 86400',
    '86400',
    '86400',
    '1710037800',
  ]);
});

it('quotes only what was typed in a compile error', async () => {
  const { stderr } = await runScript(`jq -n 'now | foo'`);
  expect(stderr).toContain('line 1, column 7:\n    now | foo\n');
});

import { expect, test } from 'vitest';
import { openSandbox } from '../support/world.ts';

test.each(['vm/swappiness=7', '-vm.swappiness = 7'])(
  '`%s` holds when it is loaded, and after a reboot',
  async (line) => {
    const { run } = await openSandbox();
    const onNode = async (command: string) => (await run(`ssh worker-1 '${command}'`)).stdout;
    await onNode(`echo "${line}" | sudo tee /etc/sysctl.d/zzz.conf; sudo sysctl --system`);
    expect(await onNode('sysctl -n vm.swappiness')).toBe('7\n');
    await onNode('sudo sysctl -w vm.swappiness=1; sudo reboot');
    expect(await onNode('sysctl -n vm.swappiness')).toBe('7\n');
  },
);

import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

/** Makes some of Node's file functions fail as a disk would, until the returned function is called. */
export function breakDisk(code: string, ...names: ('writeFileSync' | 'openSync' | 'mkdirSync')[]) {
  const spies = names.map((name) =>
    vi.spyOn(fs, name).mockImplementation(() => {
      throw Object.assign(new Error(code), { code });
    }),
  );
  function repair() {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
  syncBuiltinESMExports();
  onTestFinished(repair);
  return repair;
}

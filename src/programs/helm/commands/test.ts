import { flag } from '../../command-line/flags.ts';
import { WAIT_FLAGS } from '../release/deploy-flags.ts';
import { requireRelease, saveRelease } from '../release/release.ts';
import { printRelease } from '../release/summary.ts';
import { runHooks } from '../release/waiting.ts';
import type { Hook } from '../render/documents.ts';
import { defineCommand } from '../session.ts';

function passesFilters({ name }: Hook, filters: readonly string[]): boolean {
  const wanted = filters.filter((filter) => filter.startsWith('name='));
  return !filters.includes(`!name=${name}`) && (wanted.length === 0 || wanted.includes(`name=${name}`));
}

export const test = defineCommand({
  name: 'test',
  summary: "Run a release's test hooks",
  usage: '[RELEASE]',
  flags: {
    timeout: WAIT_FLAGS.timeout,
    filter: flag.stringSlice('Choose tests by name=NAME, or leave them out by !name=NAME.'),
    logs: flag.notSimulated('bool', 'use kubectl logs'),
  },
  async run(session, { args, flags }): Promise<void> {
    session.requireArguments(args, 1, 1);
    const release = requireRelease(session.client, session.namespace, args[0] ?? '');
    const hooks = release.hooks?.filter((hook) => passesFilters(hook, flags.filter));
    try {
      await runHooks(session, { ...release, hooks }, 'test', flags.timeout);
    } finally {
      saveRelease(session.client, release);
      printRelease(session, release, 'table', { hideNotes: true });
    }
  },
});

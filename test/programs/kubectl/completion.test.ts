import { expect, test } from 'vitest';
import { createScriptTerminal } from '../../../src/shell/script-terminal.ts';
import { openSandbox } from '../../support/world.ts';

/** What Tab offers at the end of each line. */
async function offers(lines: string[]) {
  const { world, run } = await openSandbox();
  await run('k create ns shop; k create deploy web --image=nginx -n shop; k run box --image=nginx; touch pod.yaml');
  const script = createScriptTerminal('', () => {});
  let offered = {};
  const terminal = {
    ...script,
    interactive: true,
    readLine(request) {
      offered = Object.fromEntries(lines.map((line) => [line, request.complete?.(line).candidates.toSorted()]));
      return script.readLine(request);
    },
  };
  await world.openShell({ terminal }).interact();
  return offered;
}

test('Tab completes commands, flags, kinds and what is in the cluster', async () => {
  const expected = {
    'k tai': ['taint'],
    'kubectl apply view': ['view-last-applied'],
    'k drain worker-1 --ignore-d': ['--ignore-daemonsets'],
    'k run x --dry-run=c': ['--dry-run=client'],
    'k get pods -o wi': ['wide'],
    'k get statef': ['statefulsets.apps'],
    'k get pods -n sh': ['shop'],
    'k -n shop describe deploy ': ['web'],
    'k delete pod/b': ['pod/box'],
    'k cordon worker-1 w': ['worker-2'],
    'k logs box -c ': ['box'],
    'k get pods --context ': ['kubernetes-admin@kubernetes'],
    'k apply -f po': ['pod.yaml'],
    'k get pods --context nope ': [],
  };
  expect(await offers(Object.keys(expected))).toEqual(expected);
});

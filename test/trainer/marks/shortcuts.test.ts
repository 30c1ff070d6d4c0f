import { expect, test } from 'vitest';
import { sandboxQuestion } from '../../../src/trainer/attempt/free-shells.ts';
import { shortcutsFor } from '../../../src/trainer/marks/shortcuts.ts';
import { answerOn } from '../../../src/trainer/stage/answer.ts';
import { openStage } from '../../../src/trainer/stage/stage.ts';
import { START_TIME } from '../../support/world.ts';

const SETUP = `k create ns team
k -n team create role reader --verb=get --resource=pods
k -n team create rolebinding ann --role=reader --user=ann`;

const CHART = `helm repo add example https://charts.example.com
helm install backups example/backup-operator
k get clusterrole backups-backup-operator`;

test.each([
  ['creates a role', 'k create clusterrole viewer --verb=get --resource=nodes', true],
  ['changes a binding', 'k -n team set subject rolebinding ann --user=bob', true],
  ['changes a built-in role', `k patch clusterrole system:coredns -p '{"rules":[]}'`, true],
  ['deletes roles without naming them', 'k delete ns team', true],
  ['only reads a role', 'k -n team get role reader', false],
  ['only has the word', 'k label node worker-1 role=db', false],
  ['installs a chart that has roles', CHART, false],
])('granting everything, after a solution that %s', async (_, solution, isTried) => {
  const question = { ...sandboxQuestion(), addons: [], setups: [SETUP], solution };
  const stage = await openStage(question, START_TIME);
  const { commands } = await answerOn(stage, solution);
  expect(commands.filter(({ hasFailed }) => hasFailed)).toEqual([]);
  const { start, view } = stage.scene();
  const names = shortcutsFor(question, start, view).map(({ name }) => name);
  expect(names.includes('granting everything')).toBe(isTried);
});

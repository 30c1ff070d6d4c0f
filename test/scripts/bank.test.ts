import { expect, test } from 'vitest';
import { obstacleTo } from '../../scripts/conformance/bank/obstacles.ts';
import { needsWholeCluster } from '../../scripts/conformance/bank/play.ts';
import { differences, readRecording } from '../../scripts/conformance/bank/recordings.ts';
import { runsOf } from '../../scripts/conformance/bank/runs.ts';
import { settle } from '../../scripts/conformance/bank/settle.ts';
import { simulate } from '../../scripts/conformance/bank/simulate.ts';
import compileBank from '../../src/trainer/bank/bank.data.ts';
import { createBank, findQuestion } from '../../src/trainer/bank/create-bank.ts';

const bank = createBank(compileBank());
const runs = (id) => runsOf(bank, findQuestion(bank, id));

test.each(['service-does-not-answer', 'logs-filter-lines', 'both-workers-down'])(
  '%s goes as it did on the real cluster',
  async (id) => {
    const [run] = runs(id);
    expect(differences(readRecording(run), await simulate(run))).toEqual([]);
  },
);

test("one cause's simulation differs from the recording of another", async () => {
  const [selector, targetPort] = runs('service-does-not-answer');
  const found = differences(readRecording(selector), await simulate(targetPort));
  expect(found).toHaveLength(1);
  expect(found[0]).toMatch(/set-up: ready endpoints museum\/gallery\s+real: +none\s+simulated: 8080\/TCP/);
});

test('a recording does not count once the scripts have changed', () => {
  const [run] = runs('logs-filter-lines');
  expect(readRecording({ ...run, digest: run.digest + 1 })).toBeUndefined();
});

test('a run that changes a node gets the cluster to itself, and one that keeps to its namespace does not', async () => {
  const [[taints], [logs]] = [runs('remove-one-taint'), runs('logs-filter-lines')];
  const { footprint } = await simulate(logs);
  expect(needsWholeCluster(taints, (await simulate(taints)).footprint)).toBe(true);
  expect(needsWholeCluster(logs, footprint)).toBe(false);
  expect([...footprint.made]).toEqual(['/api/v1/namespaces/till']);
  expect([...footprint.files]).toContain('/opt/answers/errors.log');
});

test('what would fill the real memory is never run', () => {
  expect(runs('report-a-shortage').map(obstacleTo)).toEqual(
    Array(2).fill('memory limits, or a disk or memory to fill'),
  );
});

test('facts that stop changing are the last word, though others were expected', async () => {
  const looks = [{ pod: 'Pending' }, { pod: 'Failed' }];
  const look = async () => (looks.length > 1 ? looks.shift() : looks[0]);
  const facts = await settle(look, ({ pod }) => pod === 'Running', { quietSeconds: 0.2, holdSeconds: 0 });
  expect(facts).toEqual({ pod: 'Failed' });
});

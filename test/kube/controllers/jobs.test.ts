import { describe, expect, test } from 'vitest';
import { formatIndexes, parseIndexes } from '../../../src/kube/controllers/job/indexes.ts';
import { named, openCluster } from './support.ts';

function jobSpec(script: string, spec: object = {}, restartPolicy = 'Never') {
  const containers = [{ name: 'main', image: 'busybox', command: ['sh', '-c', script] }];
  return { ...spec, template: { spec: { restartPolicy, containers } } };
}

async function runJob(...args: Parameters<typeof jobSpec>) {
  const cluster = await openCluster();
  await cluster.apply({ apiVersion: 'batch/v1', kind: 'Job', metadata: { name: 'work' }, spec: jobSpec(...args) });
  const status = () => cluster.view.get('jobs.batch', named('work'))?.status;
  return { ...cluster, status, end: () => status()?.conditions?.at(-1) };
}

async function schedule(script: string, spec: object) {
  const cluster = await openCluster();
  await cluster.apply({
    apiVersion: 'batch/v1',
    kind: 'CronJob',
    metadata: { name: 'tick' },
    spec: { schedule: '* * * * *', jobTemplate: { spec: jobSpec(script) }, ...spec },
  });
  const startTimes = () => cluster.view.list('jobs.batch').map(({ status }) => status.startTime?.slice(11, 19));
  return { ...cluster, startTimes };
}

describe('a Job whose Pods fail', () => {
  test('tries again after 10 and 20 seconds, then gives up', async () => {
    const { sh, pods, status, end } = await runJob('exit 1', { backoffLimit: 2 });
    await sh('sleep 9');
    expect(pods()).toHaveLength(1);
    await sh('sleep 20');
    expect(pods()).toHaveLength(2);
    await sh('sleep 5');
    expect(status()?.failed).toBe(3);
    expect(end()).toMatchObject({ type: 'Failed', reason: 'BackoffLimitExceeded' });
  });

  test('counts restarts under OnFailure, and takes the Pod away at the limit', async () => {
    const { sh, pods, end } = await runJob('exit 1', { backoffLimit: 2 }, 'OnFailure');
    await sh('sleep 120');
    expect(end()).toMatchObject({ type: 'Failed', reason: 'BackoffLimitExceeded' });
    expect(pods()).toEqual([]);
  });

  test('ends at once on an exit code that its policy names', async () => {
    const rules = [{ action: 'FailJob', onExitCodes: { operator: 'In', values: [42] } }];
    const { sh, pods, end } = await runJob('exit 42', { podFailurePolicy: { rules } });
    await sh('sleep 60');
    expect(pods()).toHaveLength(1);
    const name = pods()[0]?.metadata.name;
    expect(end()?.message).toBe(
      `Container main for pod default/${name} failed with exit code 42 matching FailJob rule at index 0`,
    );
  });

  test('gives up on single indexes, and finishes the others', async () => {
    const spec = { completions: 4, parallelism: 2, completionMode: 'Indexed', backoffLimitPerIndex: 1 };
    const { sh, status, end } = await runJob('exit $((JOB_COMPLETION_INDEX % 2))', spec);
    await sh('sleep 60');
    expect(status()).toMatchObject({ completedIndexes: '0,2', failedIndexes: '1,3', succeeded: 2, failed: 4 });
    expect(end()).toMatchObject({ type: 'Failed', reason: 'FailedIndexes' });
  });
});

test('a Job runs no more Pods at a time than its parallelism', async () => {
  const { sh, status } = await runJob('sleep 10', { completions: 5, parallelism: 2 });
  await sh('sleep 15');
  expect(status()).toMatchObject({ active: 2, succeeded: 2 });
  await sh('sleep 10');
  expect(status()).toMatchObject({ active: 1, succeeded: 4 });
});

test('a Job past its deadline has its running Pod stopped', async () => {
  const { sh, pods, status, end } = await runJob('sleep 100', { activeDeadlineSeconds: 5 });
  await sh('sleep 6');
  expect(end()).toMatchObject({ type: 'FailureTarget', reason: 'DeadlineExceeded' });
  // The Job has failed only once its Pod, which ignores SIGTERM, has had its grace period.
  await sh('sleep 30');
  expect(end()).toMatchObject({ type: 'Failed', reason: 'DeadlineExceeded' });
  expect(status()?.failed).toBe(1);
  expect(pods()).toEqual([]);
});

test('indexes are written as the API documents them', () => {
  expect(formatIndexes(new Set([7, 1, 3, 4, 5, 9, 10]))).toBe('1,3-5,7,9,10');
  expect([...parseIndexes('1,3-5,7')]).toEqual([1, 3, 4, 5, 7]);
});

describe('a CronJob', () => {
  test('keeps its last three successes', async () => {
    const { sh, startTimes } = await schedule('true', {});
    await sh('sleep 330');
    expect(startTimes()).toEqual(['09:03:00', '09:04:00', '09:05:00']);
  });

  test('under Forbid starts a missed run when the one before has ended', async () => {
    const { sh, startTimes } = await schedule('sleep 90', { concurrencyPolicy: 'Forbid' });
    await sh('sleep 170');
    expect(startTimes()).toEqual(['09:01:00', '09:02:30']);
  });

  test('skips a run that is later than its starting deadline', async () => {
    const { sh, startTimes } = await schedule('sleep 90', { concurrencyPolicy: 'Forbid', startingDeadlineSeconds: 10 });
    await sh('sleep 190');
    expect(startTimes()).toEqual(['09:01:00', '09:03:00']);
  });

  test('under Replace deletes the Job that is still running', async () => {
    const { sh, startTimes } = await schedule('sleep 90', { concurrencyPolicy: 'Replace' });
    await sh('sleep 130');
    expect(startTimes()).toEqual(['09:02:00']);
  });

  test('makes up for only the latest run when it is resumed', async () => {
    const { sh, startTimes } = await schedule('true', { suspend: true });
    await sh(`sleep 200; kubectl patch cronjob tick -p '{"spec":{"suspend":false}}'`);
    expect(startTimes()).toEqual(['09:03:20']);
  });

  test('reads its schedule in its time zone', async () => {
    const { sh, startTimes } = await schedule('true', { schedule: '5 18 * * *', timeZone: 'Asia/Tokyo' });
    await sh('sleep 600');
    expect(startTimes()).toEqual(['09:05:00']);
  });

  test('never runs on a day that does not exist', async () => {
    const { sh, startTimes } = await schedule('true', { schedule: '* * 30 2 *' });
    await sh('sleep 600');
    expect(startTimes()).toEqual([]);
  });
});

import { describe, expect, test } from 'vitest';
import { questionAt } from '../../../src/trainer/bank/question.ts';
import { answerOn } from '../../../src/trainer/stage/answer.ts';
import { openStage } from '../../../src/trainer/stage/stage.ts';
import { bankOf } from '../../support/trainer.ts';
import { START_TIME } from '../../support/world.ts';

/** Each answer comes with the start of the title of every check that it must fail; none, for a right one. */
function grades(id: string, answers: [name: string, script: string, ...fails: string[]][]) {
  describe(id, () => {
    for (const [name, script, ...fails] of answers) {
      test(`${fails.length > 0 ? 'refuses' : 'accepts'} ${name}`, async () => {
        const { result, output } = await answerOn(await openStage(questionAt(bankOf(), id, 0), START_TIME), script);
        const failed = result.checks.filter(({ passed }) => !passed).map(({ title }) => title);
        expect(output).not.toMatch(/^error|not simulated|is invalid/im);
        expect(failed).toEqual(fails.map((start) => expect.stringContaining(start)));
        expect([result.fault, result.score === result.max]).toEqual([undefined, fails.length === 0]);
      });
    }
  });
}

const json = (value: unknown) => `'${JSON.stringify(value)}'`;
const pod = (name: string, spec: object, flags = '--image=nginx:1.27') =>
  `k run ${name} ${flags} --overrides=${json({ spec })}\n`;
const template = (name: string, spec: object) =>
  `k patch deploy ${name} -p ${json({ spec: { template: { spec } } })}\n`;
const expression = (key: string, operator: string, ...values: string[]) => ({
  matchExpressions: [{ key, operator, values }],
});
const requires = (...nodeSelectorTerms: object[]) => ({
  affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } },
});
const prefers = (preference: object) => ({
  affinity: { nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 100, preference }] } },
});
const tolerating = (...tolerations: object[]) => ({ tolerations });
const EVERYTHING = tolerating({ operator: 'Exists' });
const HOSTNAME = 'kubernetes.io/hostname';

const STAGING = 'k taint node worker-2 env=staging:NoSchedule\n';
const staging = (spec: object, flags?: string) => STAGING + pod('staging-pod', spec, flags);
grades('taint-and-tolerate', [
  ['any effect', staging(tolerating({ key: 'env', value: 'staging' }))],
  ['tolerating everything', staging(EVERYTHING, '--image=docker.io/library/nginx:1.27')],
  ['a Pod pinned to the node too', staging({ ...EVERYTHING, nodeName: 'worker-2' })],
  [
    'a Pod that is still starting as the script ends',
    staging({ ...EVERYTHING, initContainers: [{ name: 'wait', image: 'busybox', command: ['sleep', '10'] }] }),
  ],
  ['nodeName in place of a toleration', staging({ nodeName: 'worker-2' }), 'tolerates'],
  ['another value', staging(tolerating({ key: 'env', value: 'Staging' })), 'tolerates'],
  ['Equal without a value', staging(tolerating({ key: 'env', effect: 'NoSchedule' })), 'tolerates'],
  ['another image', staging(EVERYTHING, '--image=nginx'), 'running'],
  ['a Pod left Pending', staging({ ...EVERYTHING, nodeSelector: { env: 'staging' } }), 'running'],
  ['another namespace', staging(EVERYTHING, '--image=nginx:1.27 -n kube-public'), 'tolerates', 'running'],
  ['another node', staging(EVERYTHING).replace('worker-2', 'worker-1'), 'has the taint'],
]);

grades('remove-one-taint', [
  ['the whole taint named', 'k taint node worker-1 env=staging:NoExecute-'],
  [
    'a replace',
    `k get node worker-1 -o json | jq '.spec.taints |= map(select(.effect != "NoExecute"))' | k replace -f -`,
  ],
  ['another value in its place', 'k taint node worker-1 env=prod:NoExecute --overwrite', 'is gone'],
  ['a kept taint with another value', 'k taint node worker-1 env-\nk taint node worker-1 env:NoSchedule', 'kept'],
  ['another effect in its place', 'k taint node worker-1 env:NoExecute- env=staging:PreferNoSchedule', 'is gone'],
  ['deleting the node', 'k delete node worker-1', 'is gone', 'kept'],
]);

const ROLE = 'node-role.kubernetes.io/control-plane';
const ON_CONTROL_PLANE = { nodeSelector: { [HOSTNAME]: 'controlplane' } };
const cp = (spec: object) => pod('cp-pod', { ...tolerating({ key: ROLE, effect: 'NoSchedule' }), ...spec });
grades('run-on-control-plane', [
  ['a selector on the host name', cp(ON_CONTROL_PLANE)],
  ['ruling out the workers', cp(requires(expression(HOSTNAME, 'NotIn', 'worker-1', 'worker-2')))],
  [
    'a second try',
    `${cp({ nodeName: 'controlplane' })}k delete pod cp-pod\n${cp(requires(expression(ROLE, 'Exists')))}`,
  ],
  ['a preference', cp(prefers(expression(ROLE, 'Exists'))), 'no other node'],
  [
    'a second term',
    `k cordon worker-1\n${cp(requires(expression(ROLE, 'Exists'), expression(HOSTNAME, 'In', 'worker-1')))}k uncordon worker-1`,
    'no other node',
  ],
  ['a selector alone', pod('cp-pod', ON_CONTROL_PLANE), 'runs on', 'placed it'],
  ['nodeName beside a selector', cp({ ...ON_CONTROL_PLANE, nodeName: 'controlplane' }), 'placed it'],
  ['a new label', `k label node controlplane a=b\n${cp({ nodeSelector: { a: 'b' } })}`, 'as they were'],
  ['cordoned workers', `k cordon worker-1 worker-2\n${cp({})}`, 'no other node', 'as they were'],
  [
    'a taint lifted for a moment',
    `k taint node controlplane ${ROLE}-\n${pod('cp-pod', ON_CONTROL_PLANE)}k taint node controlplane ${ROLE}:NoSchedule`,
    'placed it',
  ],
]);

const POOL = 'k label node worker-2 pool=db\nk taint node worker-2 dedicated=db:NoSchedule\n';
const DEDICATED = tolerating({ key: 'dedicated', value: 'db', effect: 'NoSchedule' });
const IN_POOL = { ...DEDICATED, nodeSelector: { pool: 'db' } };
const db = (spec: object, before = '') => `${POOL}${before}\n${template('db -n data', spec)}`;
grades('dedicated-pool', [
  ['the host name, tolerating everything', db({ ...EVERYTHING, nodeSelector: { [HOSTNAME]: 'worker-2' } })],
  ['nodeName', db({ nodeName: 'worker-2' })],
  [
    'a new Deployment',
    db(IN_POOL, 'k -n data delete deploy db\nk -n data create deploy db --image=redis:7 --replicas=2'),
  ],
  ['a preference', db({ ...DEDICATED, ...prefers(expression('pool', 'In', 'db')) }), 'no other node'],
  [
    'a label that another node has too',
    `k cordon worker-1\n${db(IN_POOL, 'k label node worker-1 pool=db')}k uncordon worker-1`,
    'no other node',
  ],
  ['a cordon in place of a selector', db(DEDICATED, 'k cordon worker-1'), 'no other node'],
  ['a taint in place of a selector', db(DEDICATED, 'k taint node worker-1 a=b:NoSchedule'), 'no other node'],
  [
    'an open control plane',
    `k cordon controlplane\n${db({ tolerations: [...DEDICATED.tolerations, { key: ROLE }], ...requires(expression(HOSTNAME, 'NotIn', 'worker-1')) })}`,
    'no other node',
  ],
  [
    'a rollout slowed by minReadySeconds',
    db(IN_POOL, `k -n data patch deploy db -p '{"spec":{"minReadySeconds":10}}'`),
  ],
  ['deleting the other worker', `${db(DEDICATED, 'k delete node worker-1')}sleep 120`, 'no other node'],
  [
    'a node said to have no room',
    db(DEDICATED, `k patch node worker-1 --subresource=status -p ${json({ status: { allocatable: { pods: '0' } } })}`),
    'no other node',
  ],
  ['one replica', db(IN_POOL, 'k -n data scale deploy db --replicas=1'), 'Both Pods'],
  ['no replicas', db(IN_POOL, 'k -n data scale deploy db --replicas=0'), 'Both Pods'],
  ['a paused rollout', db(IN_POOL, 'k -n data rollout pause deploy db'), 'Both Pods', 'no other node'],
]);

const TIMED = { key: 'maintenance', value: 'true', effect: 'NoExecute', tolerationSeconds: 120 };
const FOR_EVER = { key: 'maintenance', operator: 'Exists' };
const cache = (...tolerations: object[]) => template('cache', { tolerations });
grades('survive-noexecute', [
  ['every NoExecute taint', cache({ operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 120 })],
  ['a lasting toleration that comes second, and so never counts', cache(TIMED, FOR_EVER)],
  [
    'a taint that was tried and removed',
    `${cache(TIMED)}k taint node worker-1 maintenance=true:NoExecute\nk taint node worker-1 maintenance-`,
  ],
  ['tolerating everything first', cache({ operator: 'Exists' }, TIMED), 'stay'],
  ['no time', cache(FOR_EVER), 'stay'],
  ['another time', cache({ ...TIMED, tolerationSeconds: 12 }), 'stay'],
  ['another value', cache({ ...TIMED, value: 'True' }), 'stay'],
  [
    'only the present Pod',
    `k patch $(k get pod -o name) --type=json -p ${json([{ op: 'add', path: '/spec/tolerations/-', value: TIMED }])}`,
    'stay',
  ],
  ['a paused rollout', `k rollout pause deploy cache\n${cache(TIMED)}`, 'stay'],
  ['a tainted node', `${cache(TIMED)}k taint node worker-1 maintenance=true:NoExecute`, 'tainted'],
]);

const DRAIN = 'k drain worker-1 --ignore-daemonsets --delete-emptydir-data --force';
grades('drain-for-maintenance', [
  ['deleting in place of evicting', `${DRAIN} --disable-eviction`],
  ['a cordon and a NoExecute taint', 'k cordon worker-1\nk taint node worker-1 a=b:NoExecute'],
  ['a cordon alone', 'k cordon worker-1', 'are left', 'web has'],
  ['a drain of web alone', `${DRAIN} --pod-selector app=web`, 'are left'],
  ['an uncordon afterwards', `${DRAIN}\nk uncordon worker-1`, 'cordoned'],
  ['leaving web nowhere to go', `k cordon worker-2\n${DRAIN}`, 'web has'],
  [
    'Pods that are ready, but not available',
    `k patch deploy web -p '{"spec":{"minReadySeconds":500}}'\n${DRAIN}`,
    'web has',
  ],
  [
    'deleting a DaemonSet that is in the way',
    `k -n kube-system delete ds kube-proxy\n${DRAIN}`,
    'are left',
    'What worked before',
  ],
  ['deleting web', `k delete deploy web\n${DRAIN}`, 'web has'],
]);

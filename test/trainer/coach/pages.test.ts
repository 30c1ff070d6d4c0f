import { describe, expect, test } from 'vitest';
import { createBank } from '../../../src/trainer/bank/create-bank.ts';
import { readCurriculum } from '../../../src/trainer/bank/read-folder.ts';
import { docText, listDocs, skeletonOf } from '../../../src/trainer/coach/pages/docs.ts';
import { codeBlocks, type Page } from '../../../src/trainer/coach/pages/page.ts';
import { listPrimers, primers, primerText } from '../../../src/trainer/coach/pages/primers.ts';
import { typeScript } from '../../../src/trainer/stage/typed-script.ts';
import { ADDON_NAMES } from '../../../src/world/addons/index.ts';
import { openSandbox } from '../../support/world.ts';

const bank = createBank({ curriculum: readCurriculum('questions'), entries: [] });

const withHost = (role) => ({ hosts: { 'node-a': { role } }, controlPlaneEndpoint: true });

/** Where a page starts from, if not from the control plane of the standard cluster. */
const STARTS = {
  containerd: { cluster: withHost('bare'), host: 'node-a' },
  kubeadm: { cluster: { hosts: { controlplane: { role: 'prepared' } } } },
  'kubeadm-ha': { cluster: withHost('prepared') },
  'kubeadm-install': { cluster: withHost('bare'), host: 'node-a' },
  'kubeadm-join': { cluster: withHost('prepared') },
  sysctl: { cluster: withHost('bare'), host: 'node-a' },
};

/** What a procedure must have achieved, as a command that fails otherwise. */
const OUTCOMES = {
  etcd: 'test -d /var/lib/etcd-example/member && kubectl --kubeconfig /etc/kubernetes/admin.conf get nodes',
  'kubeadm-ha': 'kubectl -n kube-system get pod etcd-node-a',
  'kubeadm-upgrade': 'kubectl get node controlplane | grep "Ready .*v$version"',
  kustomize: 'test "$(kubectl get deploy my-app-example -o jsonpath={.spec.minReadySeconds})" = 3',
};

async function failuresOf({ name }: Page, script: string) {
  const { cluster, host } = STARTS[name] ?? {};
  const { world } = await openSandbox({ addons: cluster ? [] : ADDON_NAMES, cluster });
  // A status is seen at the next prompt, so the last command needs one after it.
  const { commands } = await typeScript(world, `${script}\n${OUTCOMES[name] ?? ''}\ntrue\n`, { host });
  const failures = commands.filter(({ hasFailed, output }) => hasFailed || output.includes('not simulated'));
  return failures.map(({ text, output }) => `${text}\n${output}`);
}

function expectReadable({ markdown }: Page) {
  expect(markdown).toMatch(/^# \S/);
  expect(markdown.split('\n').filter((line) => line.length > 78 && !line.startsWith('Read: '))).toEqual([]);
}

describe('primers', () => {
  test('each is a lesson of the course', () => {
    expect(
      listPrimers(bank)
        .map(({ name }) => name)
        .sort(),
    ).toEqual([...primers.keys()].sort());
  });

  test('every topic has one', () => {
    expect(bank.curriculum.topics.filter(({ id }) => !primers.has(id))).toEqual([]);
  });

  test('each fits the screen', () => {
    for (const page of listPrimers(bank)) expectReadable(page);
  });

  test('are found by topic, and listed by unit, competency and domain', () => {
    expect(primerText(bank, 'taints')).toMatch(/^# Taints/);
    expect(primerText(bank, 'scheduling')).toMatch(/taints +Taints and tolerations/);
    expect(primerText(bank)).toMatch(/## First steps\n\n +cluster-basics +What a cluster is/);
    expect(() => primerText(bank, 'taint')).toThrow('did you mean taints?');
    expect(() => primerText(bank, '__proto__')).toThrow('`learn` alone lists them');
  });
});

describe('docs', () => {
  test.each(listDocs())('$name fits the screen, its manifests apply, and its commands run', async (page) => {
    expectReadable(page);
    const manifests = codeBlocks(page, 'yaml').map((yaml) => `kubectl apply -f - <<'MANIFEST'\n${yaml}MANIFEST\n`);
    const script = [...manifests, ...codeBlocks(page, 'sh')].join('');
    expect(script).not.toBe('');
    expect(await failuresOf(page, script)).toEqual([]);
  });

  test('a procedure goes by its name, with spaces or without `kubeadm`', () => {
    for (const name of ['kubeadm-upgrade', 'kubeadm upgrade', 'upgrade'])
      expect(docText(name)).toMatch(/^# Upgrading a cluster/);
    expect(docText('kubeadm init')).toContain('sudo kubeadm init');
    expect(docText()).toMatch(/## Procedures\n[^#]* etcd [^#]*## Manifests to copy\n[^#]* httproute /);
    expect(() => skeletonOf('etcd')).toThrow('has commands, and no manifest');
    expect(() => docText('zebra')).toThrow('`docs --search WORDS` looks inside them');
  });

  test('a field is found by the heading of its section', () => {
    expect(docText('toleration')).toMatch(/^## Tolerations/);
    expect(skeletonOf('probes')).toContain('readinessProbe:');
    expect(docText('crd')).toMatch(/^# CustomResourceDefinition/);
  });

  test('a kind goes by any name that kubectl takes', () => {
    for (const name of ['limitrange', 'LimitRange', 'limitranges', 'limits'])
      expect(docText(name)).toMatch(/^# LimitRange/);
    expect(skeletonOf('limits')).toMatch(/^apiVersion: v1\nkind: LimitRange\n/);
    expect(() => docText('lease')).toThrow('`kubectl explain lease` lists its fields');
    expect(() => docText('limitrnge')).toThrow('did you mean limitrange?');
  });
});

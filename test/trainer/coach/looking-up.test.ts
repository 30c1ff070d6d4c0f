import { describe, expect, test } from 'vitest';
import { CURRENT_RELEASE } from '../../../src/releases/index.ts';
import { coveringSeeds, variantOf } from '../../../src/trainer/bank/variants.ts';
import { listDocs } from '../../../src/trainer/coach/pages/docs.ts';
import { codeBlocks } from '../../../src/trainer/coach/pages/page.ts';
import { examReferenceOf, referenceOf } from '../../../src/trainer/coach/pages/reference.ts';
import { searchDocs } from '../../../src/trainer/coach/pages/search.ts';
import { bankOf, computer, finishedRecord, type } from '../../support/trainer.ts';
import { openApp } from '../../ui/support/app.ts';

const bank = bankOf();
const TAINTS = 'https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/';
const DEBUGGING = 'https://kubernetes.io/docs/tasks/debug/';

const tasks = bank.questions
  .filter(({ kind }) => kind === 'task')
  .flatMap(({ id, domain }) => {
    const source = bank.source(id);
    return coveringSeeds(source).map((seed) => {
      const { common, cause } = variantOf(id, source, seed, CURRENT_RELEASE);
      return { id, domain, text: common.task, explanation: `${cause?.fields.explanation}\n${common.explanation}` };
    });
  });

describe('the pages', () => {
  /** Words of Kubernetes and its tools, which a page and a task are bound to share. */
  const VOCABULARY = new Set(
    `get list watch create update patch delete search sudo crictl ps etcdctl member kubeadm kubelet kubectl containerd
    http https //charts.example.com path busybox nginx app echo done logs true example net.ipv4.ip_forward`.split(
      /\s+/,
    ),
  );
  const valuesIn = (code: string) =>
    new Set(code.match(/(?<![\w./-])([a-z/][\w./-]+|\d+\.\d+\.\d+\.\d+)/g)?.filter((word) => !VOCABULARY.has(word)));

  test('none has three of the names and values that a task asks for', () => {
    const pages = listDocs().map((page) => ({
      name: page.name,
      values: valuesIn([...codeBlocks(page, 'sh'), ...codeBlocks(page, 'yaml')].join('')),
    }));
    const overlaps = tasks.flatMap(({ id, text }) => {
      const asked = [...valuesIn(text.match(/`[^`]+`/g)?.join(' ') ?? '')];
      return pages.flatMap(({ name, values }) => {
        const shared = asked.filter((value) => values.has(value));
        return shared.length >= 3 ? `${name} and ${id}: ${shared}` : [];
      });
    });
    expect([...new Set(overlaps)]).toEqual([]);
  });
});

describe('docs --search', () => {
  test.each([
    ['restore etcd snapshot', 'etcd'],
    ['etcd backup', 'etcd'],
    ['how do I upgrade a worker', 'kubeadm-upgrade'],
    ['renew certificates', 'kubeadm-certs'],
    ['join token', 'kubeadm-join'],
    ['ip_forward', 'sysctl'],
    ['helm rollback', 'helm'],
    ['kustomise overlay', 'kustomize'],
    ['corefile', 'coredns'],
    ['network policy egress', 'networkpolicy'],
    ['liveness probe', 'pod'],
    ['toleration', 'pod'],
    ['persistent volume claim', 'persistentvolumeclaim'],
    ['traffic weights', 'httproute'],
    ['hpa', 'horizontalpodautoscaler'],
    ['pvc', 'persistentvolumeclaim'],
  ])('"%s" leads to %s', (words, page) => {
    expect(searchDocs(words)[0].page).toBe(page);
  });

  test('names the section, at the prompt and in a pipe', async () => {
    const sandbox = await computer().launch().start({ mode: 'sandbox' });
    expect(await type(sandbox, 'docs --search restore etcd')).toMatch(
      /^docs etcd +Operating etcd > Restore a snapshot/,
    );
    const [first] = JSON.parse(await type(sandbox, 'docs --search "restore etcd" --json | cat'));
    expect(first).toEqual({ page: 'etcd', title: 'Operating etcd > Restore a snapshot' });
    expect(await type(sandbox, 'docs --search zzzzzz')).toContain('No page has those words');
    expect(await type(sandbox, 'docs --search')).toContain('needs some words');
  });
});

describe("a task's official page", () => {
  test('is the one that its explanation names', () => {
    const others = tasks.filter((task) => !task.explanation.includes(`Read: ${referenceOf(task)?.address}`));
    expect(others.map(({ id }) => id)).toEqual([]);
  });

  test.each([
    'http://kubernetes.io/docs/home/',
    'https://kubernetes.io.example.com/docs/',
    'https://kubernetes.io@example.com/docs/',
    'https://kubernetes.io/docs/../other/',
    'https://kubernetes.io/docs/?next=example.com',
    'https://kubernetes.io/docs/\u0007\u001b[2J',
    'file:///tmp/page.html',
  ])('is never %j', (address) => {
    expect(referenceOf({ domain: 'troubleshooting', explanation: `Read: ${address}` }).address).toBe(DEBUGGING);
  });

  test('in an exam, tells no more than the task', () => {
    const faults = tasks.filter(({ domain }) => domain === 'troubleshooting');
    expect(new Set(faults.map((task) => examReferenceOf(task).address))).toEqual(new Set([DEBUGGING]));
    const addressFor = (text: string) =>
      examReferenceOf({ domain: 'workloads', text, explanation: `Read: ${TAINTS}#example-use-cases` }).address;
    expect(addressFor('Make the Pod tolerate it.')).toBe(TAINTS);
    expect(addressFor('The Pod stays Pending. Fix it.')).toBe('https://kubernetes.io/docs/concepts/workloads/');
  });

  test('is a link beside the task, and the result says how to search for it', async () => {
    const attempt = await computer().launch().start({ mode: 'practice', topic: 'taint-and-tolerate', seed: 0 });
    expect(await type(attempt, 'reference')).toBe(TAINTS);
    const app = openApp({ screen: 'work', attempt });
    expect(await app.text()).toMatch(/│ Reference: kubernetes.io\/…\/taint-and-toleration +│/);
    expect(app.written()).toContain(`\u001b]8;;${TAINTS}\u0007`);
    await type(attempt, 'finish');
    const report = openApp({ screen: 'taskReport', record: finishedRecord(attempt), index: 0 }, { rows: 80 });
    expect(await report.text()).toContain('To find that page, search kubernetes.io for taint and toleration.');
  });
});

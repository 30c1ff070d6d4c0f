// A real cluster that is fitted out for the bank, and put back as it was after each run.
import { FIRST_HOST } from '../../../src/world/layout.ts';
import { runHostScript } from '../nodes/cluster.ts';
import type { Host } from '../nodes/hosts.ts';
import { until } from '../real-cluster.ts';
import { type Facts, isEmpty } from './facts.ts';
import type { Footprint } from './footprint.ts';
import { observerOf, type Side } from './observe.ts';
import { realApi } from './real-api.ts';
import { settle } from './settle.ts';

/** Many tasks make it, and each keeps to its own files there. */
export const ANSWERS_FOLDER = '/opt/answers';
const NO_GRACE = 'gracePeriodSeconds=0';

export interface Rig extends Side {
  host(name: string): Host;
  /** Gives the function that undoes the run. */
  prepareFor(footprint: Footprint, usesHosts: boolean): Promise<() => Promise<void>>;
  /** Waits until the cluster is as it was at first, and gives what does not come back. */
  lastingHarm(): Promise<Facts>;
}

export async function fitOut(hosts: Host[]): Promise<Rig> {
  const host = (name: string): Host => hosts.find((each) => each.name === name) as Host;
  const onAllHosts = (script: string): Promise<unknown> =>
    Promise.all(hosts.map((each) => runHostScript(each, script)));
  await onAllHosts('add-stand-ins');
  await onAllHosts('fit-for-tasks');
  const { request, objects } = realApi(host(FIRST_HOST));
  const side: Side = { objects, shell: async (name, script) => (await host(name).run('bash', '-c', script)).stdout };
  const firstNodes = (await until('the API server', objects))('nodes');
  const wholeCluster = { usesHosts: true, answerFiles: [] };
  // The kubelets have just restarted, and take a moment to report their Pods as ready again.
  await settle((await observerOf(side, wholeCluster)).glance, () => true, { quietSeconds: 60, holdSeconds: 12 });
  const { glance } = await observerOf(side, wholeCluster);

  async function restoreNodes(): Promise<void> {
    for (const { metadata, spec } of firstNodes) {
      const patch = [
        { op: 'replace', path: '/metadata/labels', value: metadata.labels },
        { op: 'replace', path: '/spec', value: spec },
      ];
      await request('PATCH', [`/api/v1/nodes/${metadata.name}`], patch);
    }
  }

  async function remove({ made, namespaces, files }: Footprint): Promise<void> {
    // The Pods go at once, and their owners before them, so that the next run need not wait.
    const inNamespaces = [...namespaces].flatMap((name) => [
      ...['deployments', 'replicasets', 'statefulsets', 'daemonsets'].map(
        (kind) => `/apis/apps/v1/namespaces/${name}/${kind}`,
      ),
      `/api/v1/namespaces/${name}/pods?${NO_GRACE}`,
    ]);
    await request('DELETE', [...[...made].map((path) => `${path}?propagationPolicy=Background`), ...inNamespaces]);
    await host(FIRST_HOST).run('rm', '-rf', '--', ...[...files].filter((path) => path !== ANSWERS_FOLDER));
  }

  const isGone = async (paths: string[]): Promise<boolean> =>
    (await request('GET', paths)).filter((body) => JSON.parse(body).code === 404).length === paths.length;

  return {
    ...side,
    host,
    async prepareFor(footprint, usesHosts): ReturnType<Rig['prepareFor']> {
      await until("an earlier run's objects to go", () => isGone([...footprint.made]));
      const paths = [...footprint.changed];
      const originals = (await request('GET', paths)).map((body) => JSON.parse(body));
      return async () => {
        if (usesHosts) await onAllHosts('restore-files');
        if (usesHosts) await until('the API server', objects);
        await remove(footprint);
        if (footprint.needsNodes) await restoreNodes();
        for (const [index, { metadata, ...rest }] of originals.entries()) {
          const body = { ...rest, metadata: { ...metadata, resourceVersion: undefined } };
          await request('PUT', paths.slice(index, index + 1), body);
        }
      };
    },
    async lastingHarm(): Promise<Facts> {
      // A namespace takes seconds to go, and only a run that wants its name waits for that.
      const isHarm = ([subject]: [string, string]): boolean => /^(API|node|unit|flag|pods)|kube-system/.test(subject);
      const harm = async (): Promise<Facts> => Object.fromEntries(Object.entries(await glance()).filter(isHarm));
      return settle(harm, isEmpty, { quietSeconds: 90, holdSeconds: 0 });
    },
  };
}

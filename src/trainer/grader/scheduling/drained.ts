import * as z from 'zod';
import { controllerOf, keyOf } from '../../../kube/api/objects.ts';
import { isMirrorPod } from '../../../kube/api/pods.ts';
import { listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { requireNode } from '../target.ts';

/** Deleting a DaemonSet silences the drain's complaint, and takes its Pods from every node. */
function lostDaemonSets(node: string, { view, start }: Scene): string[] {
  return start
    .list('pods')
    .filter(({ spec }) => spec.nodeName === node)
    .flatMap((pod) => {
      const owner = controllerOf(pod);
      return owner?.kind === 'DaemonSet' ? { namespace: pod.metadata.namespace, name: owner.name } : [];
    })
    .filter((ref) => !view.get('daemonsets.apps', ref))
    .map(keyOf);
}

export const drained = defineProbe({
  name: 'drained',
  summary: 'A node has no Pods but static ones and those of DaemonSets.',
  schema: z.strictObject({
    node: z.string(),
    except: oneOrMore(z.string()).default([]).describe('Pods that may stay, as NAMESPACE/NAME.'),
  }),
  wanted: ({ node, except }) => `no Pods on ${node} but ${listed([...except, 'those of DaemonSets'])}`,
  observe({ node, except }, scene) {
    requireNode(node, scene);
    const [lost] = lostDaemonSets(node, scene);
    if (lost) {
      return { passed: false, found: `DaemonSet ${lost} was deleted`, nearMiss: 'Its Pods were meant to stay.' };
    }
    const left = scene.view
      .podsOn(node)
      .filter((pod) => controllerOf(pod)?.kind !== 'DaemonSet' && !isMirrorPod(pod))
      .map(({ metadata }) => keyOf(metadata))
      .filter((key) => !except.includes(key));
    return {
      passed: left.length === 0,
      found: left.length > 0 ? `${node} still has ${listed(left)}` : `no other Pod is left on ${node}`,
    };
  },
});

import { flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { RECORD_FLAGS, SELECTOR_FLAGS } from '../../flags.ts';
import { requireResources, visitEach } from '../../resources/select.ts';
import { defineCommand } from '../../session.ts';
import { parseResourceList } from '../generate/values.ts';
import { prepareChange, SET_FLAGS } from './change.ts';
import { CONTAINERS_FLAGS, completeWorkloads, containersMatching, podSpecOf } from './pod-specs.ts';

export const resources = defineCommand({
  name: 'resources',
  summary: 'Change the requests and limits of containers',
  usage: '(TYPE NAME | -f FILENAME) [--requests=AMOUNTS] [--limits=AMOUNTS]',
  examples: [
    [
      'Set them for every container',
      'kubectl set resources deployment web --requests=cpu=100m,memory=64Mi --limits=memory=128Mi',
    ],
    ['Limit one container', 'kubectl set resources deployment web -c nginx --limits=cpu=500m'],
  ],
  flags: {
    ...SET_FLAGS,
    ...SELECTOR_FLAGS,
    ...RECORD_FLAGS,
    ...CONTAINERS_FLAGS,
    requests: flag.string('What the scheduler reserves, such as cpu=100m,memory=64Mi.'),
    limits: flag.string('The most that may be used, such as cpu=1,memory=256Mi.'),
  },
  complete: completeWorkloads,
  async run(session, { args, flags }): Promise<void> {
    const wording = {
      operation: 'resource requirements updated',
      failure: 'failed to patch resources update to pod template ',
    };
    const change = prepareChange(session, flags, wording);
    const targets = await requireResources(session, { ...flags, args });
    const limits = parseResourceList(flags.limits);
    const requests = parseResourceList(flags.requests);
    if (!limits && !requests) {
      throw new KubectlError('you must specify an update to requests or limits (in the form of --requests/--limits)');
    }
    await visitEach(targets, (resource) =>
      change(resource, (copy) => {
        const containers = containersMatching(podSpecOf(resource, copy), flags.containers);
        if (containers.length === 0)
          throw new KubectlError(`error: unable to find container named ${flags.containers}`);
        for (const container of containers) {
          const old = container.resources;
          container.resources = {
            ...old,
            limits: { ...old?.limits, ...limits },
            requests: { ...old?.requests, ...requests },
          };
        }
      }),
    );
  },
});

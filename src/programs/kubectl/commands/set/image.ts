import { goQuote } from '../../../../base/go-format.ts';
import { cut } from '../../../../base/text.ts';
import { allContainers } from '../../../../kube/api/pods.ts';
import { KubectlError, throwAll } from '../../errors.ts';
import { RECORD_FLAGS, SELECTOR_FLAGS } from '../../flags.ts';
import { splitAtChanges } from '../../resources/arguments.ts';
import { requireResources, visitEach } from '../../resources/select.ts';
import { defineCommand } from '../../session.ts';
import { prepareChange, SET_FLAGS } from './change.ts';
import { completeWorkloads, isSetting, podSpecOf } from './pod-specs.ts';

function parseImage(pair: string): { container: string; image: string } {
  const [container, image] = cut(pair, '=');
  if (image === undefined) throw new KubectlError(`invalid image format: ${pair}`);
  return { container, image };
}

export const image = defineCommand({
  name: 'image',
  summary: 'Change the image of containers',
  usage: '(TYPE NAME | -f FILENAME) CONTAINER=IMAGE...',
  examples: [
    ['Roll out a new version of the container nginx', 'kubectl set image deployment/web nginx=nginx:1.28'],
    ['Change every container', "kubectl set image daemonset/agent '*=busybox:1.37'"],
    ['Print a changed manifest', 'kubectl set image -f web.yaml nginx=nginx:1.28 --local -o yaml'],
  ],
  flags: { ...SET_FLAGS, ...SELECTOR_FLAGS, ...RECORD_FLAGS },
  complete: completeWorkloads,
  async run(session, { args, flags }): Promise<void> {
    const { names, pairs } = splitAtChanges(args, 'image', isSetting);
    const images = pairs.map(parseImage);
    const change = prepareChange(session, flags, {
      operation: 'image updated',
      failure: 'failed to patch image update to pod template: ',
    });
    const resources = await requireResources(session, { ...flags, args: names });
    if (images.length === 0) throw new KubectlError('at least one image update is required');
    if (images.length > 1 && images.some(({ container }) => container === '*')) {
      throw new KubectlError(
        'all containers are already specified by *, but saw more than one container_name=container_image pairs',
      );
    }
    await visitEach(resources, (resource) => {
      const missing: Error[] = [];
      change(resource, (copy) => {
        const containers = allContainers(podSpecOf(resource, copy));
        for (const wanted of images) {
          const found = containers.filter(({ name }) => wanted.container === '*' || name === wanted.container);
          if (found.length === 0)
            missing.push(new KubectlError(`error: unable to find container named ${goQuote(wanted.container)}`));
          for (const container of found) container.image = wanted.image;
        }
      });
      throwAll(missing);
    });
  },
});

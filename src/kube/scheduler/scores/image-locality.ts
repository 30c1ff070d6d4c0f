import { MEBIBYTE } from '../../../base/quantity.ts';
import { sumOf } from '../../../base/sums.ts';
import { allContainers } from '../../api/pods.ts';
import type { NodeState } from '../node-state.ts';
import { MAX_SCORE, type Score } from '../plugin.ts';

const NEGLIGIBLE_BYTES = 23 * MEBIBYTE;
const AMPLE_BYTES_PER_CONTAINER = 1000 * MEBIBYTE;

const withTag = (image: string): string =>
  image.lastIndexOf(':') > image.lastIndexOf('/') ? image : `${image}:latest`;

function sizeOn({ node }: NodeState, image: string): number {
  return node.status.images?.find(({ names }) => names?.includes(image))?.sizeBytes ?? 0;
}

/** Prefers a node that has the Pod's images. One that few nodes have counts less, so that Pods do not pile up there. */
export const imageLocality: Score = {
  weight: 1,
  rate({ pod, nodes }, feasible): number[] {
    const images = allContainers(pod.spec).map(({ image = '' }) => {
      const name = withTag(image);
      return { name, spread: nodes.filter((node) => sizeOn(node, name) > 0).length / nodes.length };
    });
    const range = AMPLE_BYTES_PER_CONTAINER * images.length - NEGLIGIBLE_BYTES;
    return feasible.map((node) => {
      const bytes = sumOf(images, ({ name, spread }) => sizeOn(node, name) * spread);
      return Math.floor(MAX_SCORE * Math.min(Math.max(bytes - NEGLIGIBLE_BYTES, 0) / range, 1));
    });
  },
};

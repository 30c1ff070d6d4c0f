import { fullName } from './reference.ts';

/** What every node of a new cluster has already. */
const PRELOADED = ['busybox:1.36', 'nginx:1.27'].map(fullName);
/** kubeadm pulls the images of the control plane before it starts them. */
const PULLED_BY_KUBEADM = /^registry\.k8s\.io\/(kube-|etcd:|pause:)/;

/** The images that each node has. */
export class NodeImages {
  readonly #pulled = new Map<string, Set<string>>();

  on(node: string): string[] {
    return [...this.#of(node)];
  }

  has(node: string, image: string): boolean {
    return this.#of(node).has(fullName(image)) || PULLED_BY_KUBEADM.test(image);
  }

  add(node: string, image: string): void {
    this.#of(node).add(fullName(image));
  }

  #of(node: string): Set<string> {
    const images = this.#pulled.get(node) ?? new Set(PRELOADED);
    this.#pulled.set(node, images);
    return images;
  }
}

import { isPodReady } from '../../../kube/api/pods.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { flagValue } from '../../../kube/kubelet/daemons/daemon.ts';
import type { ClassSettings } from '../../../kube/network/routing/ingress/classes.ts';

/** The name of its Deployment and of its Service. */
export const INGRESS_CONTROLLER = { namespace: 'ingress-nginx', name: 'ingress-nginx-controller' };
export const PROGRAM = 'nginx-ingress-controller';
export const DEFAULT_SETTINGS = { controllerClass: 'k8s.io/ingress-nginx', annotationClass: 'nginx' };
export const SIMULATED_FLAGS = ['--controller-class', '--ingress-class', '--watch-ingress-without-class'];

export function settingsFrom(args: readonly string[]): ClassSettings {
  return {
    controllerClass: flagValue(args, '--controller-class') ?? DEFAULT_SETTINGS.controllerClass,
    annotationClass: flagValue(args, '--ingress-class') ?? DEFAULT_SETTINGS.annotationClass,
    watchesUnclassed: args.some((word) => /^--watch-ingress-without-class(=true)?$/.test(word)),
  };
}

/** Undefined while no Pod of the controller is ready. */
export function runningSettings(view: ClusterView): ClassSettings | undefined {
  const containers = view
    .list('pods', INGRESS_CONTROLLER.namespace)
    .filter(isPodReady)
    .flatMap(({ spec }) => spec.containers);
  const args = containers.find((container) => container.args?.[0] === `/${PROGRAM}`)?.args;
  return args && settingsFrom(args);
}

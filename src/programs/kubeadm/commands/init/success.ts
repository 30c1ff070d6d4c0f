import { joinWords } from '../../cluster/tokens.ts';
import { loadAuthority } from '../../node/authorities.ts';
import { ADMIN_KUBECONFIG } from '../../node/kubeconfigs.ts';
import { clusterEndpoint } from '../../node/node-setup.ts';
import type { InitRun } from './options.ts';

export const KUBECONFIG_STEPS = `  mkdir -p $HOME/.kube
  sudo cp -i ${ADMIN_KUBECONFIG} $HOME/.kube/config
  sudo chown $(id -u):$(id -g) $HOME/.kube/config`;

export function successText({ node, flags, token, certificateKey }: InitRun): string {
  const shown = flags.skipTokenPrint ? '<value withheld>' : token;
  const join = joinWords(clusterEndpoint(node), shown, loadAuthority(node, 'ca').pem).join(' \\\n\t');
  const key = flags.uploadCerts ? ` --certificate-key ${certificateKey}` : '';
  const copyFirst = flags.uploadCerts ? '' : ', once it has the shared certificates';
  const controlPlanes = [
    `To add a control-plane node, run this on it as root${copyFirst}:`,
    `  ${join} \\\n\t--control-plane${key}`,
  ];
  return [
    '\nYour Kubernetes control-plane has initialized successfully!',
    'To start using your cluster, you need to run the following as a regular user:',
    KUBECONFIG_STEPS,
    'Alternatively, if you are the root user, you can run:',
    `  export KUBECONFIG=${ADMIN_KUBECONFIG}`,
    'You should now deploy a pod network to the cluster.\nRun "kubectl apply -f [podnetwork].yaml" with one of the files in /opt/cni-manifests.',
    ...(node.cluster.endpoint ? controlPlanes : []),
    'Then you can join any number of worker nodes by running the following on each as root:',
    join,
  ].join('\n\n');
}

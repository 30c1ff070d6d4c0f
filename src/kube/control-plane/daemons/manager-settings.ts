import { parseDuration } from '../../../base/duration.ts';
import { DEFAULT_MANAGER_SETTINGS as DEFAULTS, type ManagerSettings } from '../../api/component-settings.ts';
import { type ComponentFlags, listFlag } from '../../kubelet/service/flags.ts';
import { StartError } from '../../kubelet/service/start-error.ts';

/**
 * The controllers that `--controllers` can name. Each line has the name without `-controller`, the older short name,
 * and the name of the simulated controller where that is another; `-` stands for none.
 */
const CONTROLLERS = `bootstrap-signer bootstrapsigner
certificatesigningrequest-approving csrapproving certificate-approving-controller
certificatesigningrequest-cleaner csrcleaner
certificatesigningrequest-signing csrsigning certificate-signing-controller
cloud-node-lifecycle cloud-node-lifecycle
clusterrole-aggregation clusterrole-aggregation
cronjob cronjob
daemonset daemonset
deployment deployment
device-taint-eviction -
disruption disruption controllermanager
endpoints endpoint endpoint-controller
endpointslice endpointslice endpoint-slice-controller
endpointslice-mirroring endpointslicemirroring endpoint-slice-mirroring-controller
ephemeral-volume ephemeral-volume ephemeral_volume
garbage-collector garbagecollector
horizontal-pod-autoscaler horizontalpodautoscaling horizontal-pod-autoscaler
job job
kube-apiserver-serving-clustertrustbundle-publisher -
legacy-serviceaccount-token-cleaner legacy-service-account-token-cleaner
namespace namespace
node-ipam nodeipam
node-lifecycle nodelifecycle node-controller
node-route route
persistentvolume-attach-detach attachdetach attachdetach-controller
persistentvolume-binder persistentvolume-binder persistentvolume-controller
persistentvolume-expander persistentvolume-expander volume_expand
persistentvolume-protection pv-protection
persistentvolumeclaim-protection pvc-protection
pod-garbage-collector podgc pod-garbage-collector
podcertificaterequest-cleaner -
replicaset replicaset
replicationcontroller replicationcontroller replication-controller
resourceclaim resource-claim-controller
resourcequota resourcequota
root-ca-certificate-publisher root-ca-cert-publisher
selinux-warning -
service-cidr -
service-lb service
serviceaccount serviceaccount
serviceaccount-token serviceaccount-token
statefulset statefulset
storage-version-migrator svm
storageversion-garbage-collector storage-version-gc
taint-eviction -
token-cleaner tokencleaner
ttl ttl
ttl-after-finished ttl-after-finished
validatingadmissionpolicy-status -
volumeattributesclass-protection -`
  .split('\n')
  .map((line) => {
    const [stem, alias = '', simulated = `${stem}-controller`] = line.split(' ');
    return { names: [`${stem}-controller`, alias], simulated };
  });

const OFF_BY_DEFAULT = ['bootstrap-signer-controller', 'selinux-warning-controller', 'token-cleaner-controller'];

function stoppedControllersOf(flags: ComponentFlags): string[] {
  const entries = flags.has('controllers') ? listFlag(flags, 'controllers') : ['*'];
  const nameIn = (entry: string): string => entry.replace(/^-/, '');
  const unknown = entries
    .map(nameIn)
    .find((name) => name !== '*' && !CONTROLLERS.some(({ names }) => names.includes(name)));
  if (unknown !== undefined) throw new StartError(`"${unknown}" is not in the list of known controllers`);
  return CONTROLLERS.flatMap(({ names, simulated }) => {
    const entry = entries.find((each) => names.includes(nameIn(each)));
    const runs = entry ? !entry.startsWith('-') : entries.includes('*') && !OFF_BY_DEFAULT.includes(simulated);
    return runs ? [] : simulated;
  });
}

export function readManagerSettings(flags: ComponentFlags): ManagerSettings {
  const duration = (name: string, fallback: number): number => parseDuration(flags.get(name) ?? '') ?? fallback;
  return {
    nodeMonitorPeriod: duration('node-monitor-period', DEFAULTS.nodeMonitorPeriod),
    nodeMonitorGrace: duration('node-monitor-grace-period', DEFAULTS.nodeMonitorGrace),
    nodeStartupGrace: duration('node-startup-grace-period', DEFAULTS.nodeStartupGrace),
    terminatedPodLimit: Number(flags.get('terminated-pod-gc-threshold') ?? DEFAULTS.terminatedPodLimit),
    stoppedControllers: stoppedControllersOf(flags),
  };
}

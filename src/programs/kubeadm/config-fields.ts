import { isObject, type JsonObject } from '../../base/json.ts';

/** Paths apart by white space. What lies below a path is not looked at, and a list stands for each of its items. */
interface Fields {
  simulated: string;
  /** Real, but without their effect here. */
  lacking: string;
}

const REGISTRATION =
  'nodeRegistration.name nodeRegistration.criSocket nodeRegistration.imagePullPolicy nodeRegistration.imagePullSerial timeouts';
const LACKING_REGISTRATION =
  'nodeRegistration.taints nodeRegistration.kubeletExtraArgs nodeRegistration.ignorePreflightErrors dryRun patches skipPhases';

const FIELDS: Readonly<Record<string, Fields>> = {
  ClusterConfiguration: {
    simulated: `apiServer.certSANs apiServer.extraArgs apiServer.timeoutForControlPlane controllerManager.extraArgs
      scheduler.extraArgs etcd.local.dataDir etcd.local.extraArgs networking.dnsDomain networking.podSubnet
      networking.serviceSubnet caCertificateValidityPeriod certificateValidityPeriod certificatesDir clusterName
      controlPlaneEndpoint encryptionAlgorithm imageRepository kubernetesVersion`,
    lacking: `apiServer.extraEnvs apiServer.extraVolumes controllerManager.extraEnvs controllerManager.extraVolumes
      scheduler.extraEnvs scheduler.extraVolumes etcd.external etcd.local.extraEnvs etcd.local.imageRepository
      etcd.local.imageTag etcd.local.peerCertSANs etcd.local.serverCertSANs dns.disabled dns.imageRepository dns.imageTag
      proxy.disabled featureGates`,
  },
  InitConfiguration: {
    simulated: `${REGISTRATION} bootstrapTokens certificateKey localAPIEndpoint.advertiseAddress localAPIEndpoint.bindPort`,
    lacking: LACKING_REGISTRATION,
  },
  JoinConfiguration: {
    simulated: `${REGISTRATION} caCertPath controlPlane.certificateKey controlPlane.localAPIEndpoint discovery.timeout
      discovery.tlsBootstrapToken discovery.bootstrapToken.apiServerEndpoint discovery.bootstrapToken.caCertHashes
      discovery.bootstrapToken.token discovery.bootstrapToken.unsafeSkipCAVerification`,
    lacking: `${LACKING_REGISTRATION} discovery.file`,
  },
};

export interface OddFields {
  unknown: string[];
  lacking: string[];
}

/** The fields of one of kubeadm's own documents that it does not know, and those that are set but not simulated. */
export function oddFieldsOf(document: JsonObject): OddFields {
  const fields = FIELDS[String(document.kind)];
  const odd: OddFields = { unknown: [], lacking: [] };
  if (!fields) return odd;
  const simulated = ['apiVersion', 'kind', ...fields.simulated.split(/\s+/)];
  const lacking = fields.lacking.split(/\s+/);
  function visit(object: JsonObject, prefix: string): void {
    for (const [key, value] of Object.entries(object)) {
      const path = prefix + key;
      if (simulated.includes(path)) continue;
      if (lacking.includes(path)) {
        if (value) odd.lacking.push(path);
      } else if (![...simulated, ...lacking].some((known) => known.startsWith(`${path}.`))) odd.unknown.push(path);
      else if (isObject(value)) visit(value, `${path}.`);
    }
  }
  visit(document, '');
  return odd;
}

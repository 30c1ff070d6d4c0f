import { isObject, type JsonObject } from '../../base/json.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { parseYamlDocuments, YamlError } from '../../base/yaml/read.ts';
import { cidrProblems } from '../../kube/apiserver/validation/addresses.ts';
import { flag } from '../command-line/flags.ts';
import { oddFieldsOf } from './config-fields.ts';
import { KubeadmError } from './kubeadm-error.ts';
import { kubeadmReleaseOn } from './releases.ts';
import type { Session } from './session.ts';

export const CONFIG_FLAG = flag.string('A kubeadm configuration file.', { values: 'files' });

const KINDS = ['InitConfiguration', 'ClusterConfiguration', 'JoinConfiguration', 'KubeletConfiguration'] as const;

export type ConfigFile = Record<(typeof KINDS)[number], JsonObject>;

function documentsIn(text: string): JsonObject[] {
  try {
    return parseYamlDocuments(text).map((document) => (isObject(document) ? document : {}));
  } catch (error) {
    throw error instanceof YamlError
      ? new KubeadmError(`could not interpret the configuration: ${error.message}`)
      : error;
  }
}

/** An unknown field is only warned of, except by `kubeadm config validate`. */
function checkFields(session: Session, document: JsonObject, isStrict: boolean): void {
  const { unknown, lacking } = oddFieldsOf(document);
  if (lacking[0] && !isStrict)
    throw new NotSimulated(`${lacking[0]} in a ${document.kind}`, 'leave it out, and change the node afterwards');
  if (unknown.length === 0) return;
  const [group, version] = String(document.apiVersion).split('/');
  const type = `schema.GroupVersionKind{Group:"${group}", Version:"${version}", Kind:"${document.kind}"}`;
  const fields = unknown.map((path) => `unknown field "${path}"`).join(', ');
  const message = `error unmarshaling configuration ${type}: strict decoding error: ${fields}`;
  if (isStrict) throw new KubeadmError(message);
  session.warn('initconfiguration.go:332', message);
}

export function checkPodSubnet(podSubnet: string | undefined): void {
  if (podSubnet && cidrProblems(podSubnet).length > 0)
    throw new KubeadmError(`networking.podSubnet: Invalid value: "${podSubnet}": couldn't parse subnet`);
}

/** Each kind of document in the file that `--config` names; empty where the file lacks it, or there is none. */
export function readConfigFile(session: Session, path: string, isStrict = false): ConfigFile {
  const file: ConfigFile = {
    InitConfiguration: {},
    ClusterConfiguration: {},
    JoinConfiguration: {},
    KubeletConfiguration: {},
  };
  for (const document of path ? documentsIn(session.io.files.read(path)) : []) {
    if (!document.kind || !document.apiVersion)
      throw new KubeadmError(
        'invalid configuration: kind and apiVersion is mandatory information that must be specified',
      );
    if (
      document.apiVersion === 'kubeadm.k8s.io/v1beta3' &&
      kubeadmReleaseOn(session.machine).has('kubeadmWithoutV1beta3')
    ) {
      throw new KubeadmError(
        `your configuration file uses an old API spec: "${document.apiVersion}" (kind: "${document.kind}"). Please use kubeadm v1.36 instead and run 'kubeadm config migrate --old-config old-config-file --new-config new-config-file', which will write the new, similar spec using a newer API version.`,
      );
    }
    const kind = KINDS.find((each) => each === document.kind);
    if (!kind) throw new NotSimulated(`a ${document.kind} in kubeadm's configuration`, `use ${KINDS.join(', ')}`);
    checkFields(session, document, isStrict);
    file[kind] = document;
  }
  return file;
}

/** Refuses a value of a setting that the simulator keeps fixed. */
export function requireFixed(what: string, given: string | undefined, fixed: string): void {
  if (given && given !== fixed) throw new NotSimulated(`${what} other than ${fixed}`, `use ${fixed}`);
}

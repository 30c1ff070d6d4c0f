import { isObject, type JsonObject } from '../../base/json.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { parseYamlDocuments, YamlError } from '../../base/yaml/read.ts';
import { flag } from '../command-line/flags.ts';
import { KubeadmError } from './kubeadm-error.ts';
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

/** Each kind of document in the file that `--config` names; empty where the file lacks it, or there is none. */
export function readConfigFile({ io }: Session, path: string): ConfigFile {
  const file: ConfigFile = {
    InitConfiguration: {},
    ClusterConfiguration: {},
    JoinConfiguration: {},
    KubeletConfiguration: {},
  };
  for (const document of path ? documentsIn(io.files.read(path)) : []) {
    if (!document.kind || !document.apiVersion)
      throw new KubeadmError(
        'invalid configuration: kind and apiVersion is mandatory information that must be specified',
      );
    const kind = KINDS.find((each) => each === document.kind);
    if (!kind) throw new NotSimulated(`a ${document.kind} in kubeadm's configuration`, `use ${KINDS.join(', ')}`);
    file[kind] = document;
  }
  return file;
}

/** Refuses a value of a setting that the simulator keeps fixed. */
export function requireFixed(what: string, given: string | undefined, fixed: string): void {
  if (given && given !== fixed) throw new NotSimulated(`${what} other than ${fixed}`, `use ${fixed}`);
}

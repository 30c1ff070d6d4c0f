import { parseDuration } from '../../base/duration.ts';
import { keyPairProblem } from '../../base/pki/verify.ts';
import { Client } from '../../kube/api/client.ts';
import { ConnectionError } from '../../kube/api/errors.ts';
import type { Credentials } from '../../kube/api/request.ts';
import type { ResourceType } from '../../kube/api/resource-types.ts';
import { installedRelease } from '../../machine/packages/binaries.ts';
import { type Release, releaseAt } from '../../releases/index.ts';
import { FileError, type Files } from '../../shell/files.ts';
import type { ProgramContext } from '../context.ts';
import { KubectlError, NoCredentialsError } from './errors.ts';
import type { GlobalFlags } from './global-flags.ts';
import { type Endpoint, resolveEndpoint, type Surroundings } from './kubeconfig/endpoint.ts';
import type { Kubeconfig } from './kubeconfig/kubeconfig.ts';
import { kubeconfigPaths, mergeKubeconfigs } from './kubeconfig/loader.ts';

export interface AccessOptions extends Surroundings {
  context: ProgramContext;
  globals: GlobalFlags;
  warn(message: string): void;
}

function checkCredentials({ token, clientCertificate, clientKey = '' }: Credentials): void {
  if (!token && !clientCertificate) throw new NoCredentialsError();
  const problem = clientCertificate && keyPairProblem(clientCertificate, clientKey);
  if (problem) throw new ConnectionError(`Unable to connect to the server: ${problem}`);
}

/** The version of the kubectl that is installed where the program runs. */
export function kubectlVersion({ place, release }: ProgramContext): string {
  return (place.kind === 'machine' && installedRelease(place.machine.files, 'kubectl')) || release.version;
}

/** The cluster as the kubeconfig and the global flags choose it. Nothing is read or dialled until it is asked for. */
export class ClusterAccess {
  readonly context: ProgramContext;
  readonly globals: GlobalFlags;
  readonly files: Files;
  /** That of kubectl itself. */
  readonly release: Release;
  readonly #options: AccessOptions;
  #endpoint: Endpoint | undefined;
  #client: Client | undefined;

  constructor(options: AccessOptions) {
    this.context = options.context;
    this.globals = options.globals;
    this.files = options.files;
    this.release = releaseAt(kubectlVersion(options.context));
    this.#options = options;
  }

  get kubeconfigPaths(): string[] {
    return kubeconfigPaths(this.globals.kubeconfig, this.#options.env);
  }

  /** All the files merged, in a copy that may be changed. */
  loadKubeconfig(): Kubeconfig {
    const explicit = this.globals.kubeconfig;
    if (explicit && !this.files.stat(explicit)) throw new FileError('ENOENT', 'stat', explicit);
    return mergeKubeconfigs(this.files, this.kubeconfigPaths);
  }

  get endpoint(): Endpoint {
    this.#endpoint ??= resolveEndpoint(this.loadKubeconfig(), this.globals, this.#options);
    return this.#endpoint;
  }

  get namespace(): string {
    return this.globals.namespace || this.endpoint.namespace;
  }

  /** Whether `--namespace` was given, and not merely implied by the context. */
  get namespaceGiven(): boolean {
    return this.globals.namespace !== '';
  }

  /** In milliseconds; 0 for no limit. */
  get requestTimeout(): number {
    const text = this.globals.requestTimeout;
    const timeout = parseDuration(/^\d+$/.test(text) ? `${text}s` : text);
    if (timeout !== undefined) return timeout;
    throw new KubectlError(
      'Invalid timeout value. Timeout must be a single integer in seconds, or an integer followed by a corresponding time unit (e.g. 1s | 2m | 3h)',
    );
  }

  get client(): Client {
    if (this.#client) return this.#client;
    if (this.requestTimeout < 0)
      throw new ConnectionError('Unable to connect to the server: context deadline exceeded');
    const { server, credentials } = this.endpoint;
    if (server.startsWith('https:')) checkCredentials(credentials);
    this.#client = new Client(this.context.connect(server, credentials), this.#options.warn);
    return this.#client;
  }

  get serverRelease(): Release {
    return this.context.controlPlane.releaseOf('kube-apiserver');
  }

  get types(): readonly ResourceType[] {
    return this.client.discover();
  }
}

import { isObject } from '../../../base/json.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import type { Invocation } from '../../../shell/program.ts';
import { readYaml } from '../chart/values.ts';

export interface Repository {
  name: string;
  url: string;
}

const pathFor = ({ env, user }: Invocation): string => `${env.HOME ?? user.home}/.config/helm/repositories.yaml`;

/** Those that `helm repo add` has noted. */
export function readRepositories(io: Invocation): Repository[] {
  const data = io.files.stat(pathFor(io)) && readYaml(io.files.read(pathFor(io)));
  const listed = isObject(data) && Array.isArray(data.repositories) ? data.repositories : [];
  return listed.filter(isObject).map(({ name, url }) => ({ name: String(name), url: String(url) }));
}

export function writeRepositories(io: Invocation, repositories: readonly Repository[]): void {
  io.files.write(pathFor(io), toYaml({ apiVersion: '', repositories }), { parents: true, mode: 0o600 });
}

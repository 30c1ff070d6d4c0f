import { isObject } from '../../../base/json.ts';
import { toYaml } from '../../../base/yaml/write.ts';
import type { Invocation } from '../../../shell/program.ts';
import { readYaml } from '../chart/values.ts';

export interface Repository {
  name: string;
  url: string;
}

export const homeOf = ({ env, user }: Invocation): string => env.HOME ?? user.home;

export const repositoriesPath = (io: Invocation): string => `${homeOf(io)}/.config/helm/repositories.yaml`;

/** Those that `helm repo add` has noted. */
export function readRepositories(io: Invocation): Repository[] {
  const data = io.files.stat(repositoriesPath(io)) && readYaml(io.files.read(repositoriesPath(io)));
  const listed = isObject(data) && Array.isArray(data.repositories) ? data.repositories : [];
  return listed.filter(isObject).map(({ name, url }) => ({ name: String(name), url: String(url) }));
}

export function writeRepositories(io: Invocation, repositories: readonly Repository[]): void {
  io.files.write(repositoriesPath(io), toYaml({ apiVersion: '', repositories }), { parents: true, mode: 0o600 });
}

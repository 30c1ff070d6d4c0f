import { type ConfigResource, type Sandbox, SetupError } from './sandbox.ts';

export type ConfigData = ReadonlyMap<string, Buffer>;

function decoded(data: Record<string, string> | undefined, encoding: BufferEncoding): [string, Buffer][] {
  return Object.entries(data ?? {}).map(([key, value]) => [key, Buffer.from(value, encoding)]);
}

function read(sandbox: Sandbox, resource: ConfigResource, name: string): ConfigData | undefined {
  if (resource === 'secrets') {
    const secret = sandbox.lookUp(resource, name);
    return secret && new Map(decoded(secret.data, 'base64'));
  }
  const configMap = sandbox.lookUp(resource, name);
  return configMap && new Map([...decoded(configMap.data, 'utf8'), ...decoded(configMap.binaryData, 'base64')]);
}

/** The keys of a ConfigMap or a Secret; none where it is optional and missing. */
export function configData(
  sandbox: Sandbox,
  resource: ConfigResource,
  { name = '', optional }: { name?: string; optional?: boolean },
): ConfigData {
  const data = read(sandbox, resource, name);
  if (!data && !optional) throw new SetupError(`${resource.slice(0, -1)} "${name}" not found`);
  return data ?? new Map();
}

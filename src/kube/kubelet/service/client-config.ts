import { fromBase64 } from '../../../base/base64.ts';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { readIfFile } from '../../../machine/config-files.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { Connection, Credentials } from '../../api/request.ts';
import { during, mustRead, type ReadFile, StartError } from './start-error.ts';
import { listIn, objectIn, parseSettings, textIn } from './yaml-file.ts';

/** Where a component finds the API server, and who it is there. */
export interface ClientConfig {
  server: string;
  credentials: Credentials;
}

/** The way from a machine to the API server. */
export interface ApiAccess {
  /** Throws a ConnectionError. */
  connect(server: string, credentials: Credentials, from: Machine): Connection;
  /** Says now, and at each change, why requests fail; undefined while they work. Returns a way to stop. */
  follow(from: Machine, config: ClientConfig, listener: (problem: string | undefined) => void): () => void;
}

function entryOf(file: JsonObject, kind: string, name: string | undefined): JsonObject {
  return objectIn(
    listIn(file, `${kind}s`).find((entry) => isObject(entry) && entry.name === name),
    kind,
  );
}

/** Reads the current context of a kubeconfig, as a component does at its start. */
export function loadClientConfig(read: ReadFile, path: string): ClientConfig {
  const text = mustRead(read, path, 'stat');
  const file = during(`error loading config file "${path}"`, () => parseSettings(text));
  const context = entryOf(file, 'context', textIn(file, 'current-context'));
  const cluster = entryOf(file, 'cluster', textIn(context, 'cluster'));
  const user = entryOf(file, 'user', textIn(context, 'user'));
  const server = textIn(cluster, 'server');
  if (!server) throw new StartError('invalid configuration: no configuration has been provided');
  const pem = (entry: JsonObject, key: string): string | undefined => {
    const [data, location] = [textIn(entry, `${key}-data`), textIn(entry, key)];
    if (data || !location) return data && fromBase64(data);
    return during(`invalid configuration: unable to read ${key} ${location}`, () => mustRead(read, location));
  };
  const credentials = {
    certificateAuthority: pem(cluster, 'certificate-authority'),
    insecure: cluster['insecure-skip-tls-verify'] === true,
    clientCertificate: pem(user, 'client-certificate'),
    clientKey: pem(user, 'client-key'),
    token: textIn(user, 'token'),
  };
  return { server, credentials };
}

export function readerOf({ files }: Machine): ReadFile {
  return (path) => readIfFile(files, path);
}

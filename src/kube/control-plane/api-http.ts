// The API server as curl meets it.

import { isObject } from '../../base/json.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { Client } from '../api/client.ts';
import { ApiError, ConnectionError } from '../api/errors.ts';
import type { HttpRequest, HttpResponse } from '../api/node-agent.ts';
import type { ClusterView } from '../api/view.ts';
import { authenticate } from '../apiserver/auth/authenticate.ts';
import { refuseUnauthorized } from '../apiserver/auth/authorize.ts';
import { textResponse } from '../network/network.ts';
import { asServed, healthAt, readPath, targetAt } from './api-paths.ts';
import type { ApiInstance, ApiServers } from './api-servers.ts';

export interface ApiDoor {
  instance: ApiInstance;
  apiServers: ApiServers;
  view: ClusterView;
  now(): number;
}

/** For curl and its like, the server indents what it sends. */
function jsonResponse(value: unknown, status: number): HttpResponse {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value, undefined, 2) };
}

function statusOf({ message, reason, details, code }: ApiError): object {
  const about = reason === 'Unauthorized' ? undefined : { name: details.name, kind: details.kind };
  return { kind: 'Status', apiVersion: 'v1', metadata: {}, status: 'Failure', message, reason, details: about, code };
}

function parseBody(text = ''): unknown {
  try {
    const body: unknown = JSON.parse(text);
    if (isObject(body)) return body;
  } catch {
    // Reported below, as for any body that is no object.
  }
  throw new ApiError('BadRequest', 'the object provided is unrecognized: the body is not a JSON object');
}

function serve({ instance, apiServers, view, now }: ApiDoor, request: HttpRequest): HttpResponse {
  const { method, path, headers, clientCertificate } = request;
  const credentials = {
    token: /^bearer +(\S+)/i.exec(headers.authorization ?? '')?.[1],
    clientCertificate,
    insecure: true,
  };
  const client = new Client(apiServers.connect(`https://127.0.0.1:${instance.port}`, credentials, instance.machine));
  const target = targetAt(path, client.discover());
  if (!target) {
    const trust = { store: view, settings: instance.settings, now: now(), clientCa: instance.clientAuthority };
    refuseUnauthorized(trust, authenticate(credentials, trust), {
      verb: method.toLowerCase(),
      path: path.split('?')[0] ?? '',
    });
  }
  if (method === 'GET' || method === 'HEAD')
    return jsonResponse(JSON.parse(readPath(client, instance.version, path)), 200);
  if (target && method === 'POST') {
    return jsonResponse(asServed(client.send({ verb: 'create', ...target, body: parseBody(request.body) })), 201);
  }
  if (target?.name && method === 'DELETE') {
    return jsonResponse(asServed(client.send({ verb: 'delete', ...target, name: target.name })), 200);
  }
  throw new NotSimulated(`${method} ${path} on the API server`, 'use kubectl');
}

export function answerApiRequest(door: ApiDoor, request: HttpRequest): HttpResponse {
  const health = healthAt(request.path);
  if (health) return textResponse(health);
  try {
    return serve(door, request);
  } catch (error) {
    const refusal =
      error instanceof ConnectionError ? new ApiError('ServiceUnavailable', 'apiserver not ready') : error;
    if (refusal instanceof ApiError) return jsonResponse(statusOf(refusal), refusal.code);
    throw error;
  }
}

import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';

export interface ApiClient {
  open(method: string, path: string, body?: object): Promise<IncomingMessage>;
  /** Gives the answer's text, and throws where the server refuses. */
  call(method: string, path: string, body?: object): Promise<string>;
}

export function createApiClient(port: number, ca: Buffer, token: string): ApiClient {
  const open: ApiClient['open'] = (method, path, body) => {
    const payload = body ? JSON.stringify(body) : '';
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': method === 'PATCH' ? 'application/strategic-merge-patch+json' : 'application/json',
      'content-length': Buffer.byteLength(payload),
    };
    return new Promise((resolve, reject) => {
      request({ host: '127.0.0.1', port, ca, method, path, headers }, resolve).on('error', reject).end(payload);
    });
  };
  const call: ApiClient['call'] = async (method, path, body) => {
    const response = await open(method, path, body);
    const answer = await text(response);
    if ((response.statusCode ?? 0) >= 300) throw new Error(`${method} ${path}: ${answer}`);
    return answer;
  };
  return { open, call };
}

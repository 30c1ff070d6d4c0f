// HTTP as text on the wire.
import { NotSimulated } from '../../../base/not-simulated.ts';
import type { HttpRequest, HttpResponse } from '../../../kube/api/node-agent.ts';
import { sizeOf } from '../../../shell/bytes.ts';

export type Request = Omit<HttpRequest, 'clientAddress'>;

const REASONS = new Map([
  [200, 'OK'],
  [201, 'Created'],
  [204, 'No Content'],
  [301, 'Moved Permanently'],
  [302, 'Found'],
  [303, 'See Other'],
  [307, 'Temporary Redirect'],
  [308, 'Permanent Redirect'],
  [400, 'Bad Request'],
  [401, 'Unauthorized'],
  [403, 'Forbidden'],
  [404, 'Not Found'],
  [405, 'Method Not Allowed'],
  [500, 'Internal Server Error'],
  [502, 'Bad Gateway'],
  [503, 'Service Unavailable'],
  [504, 'Gateway Timeout'],
]);

const NGINX_REASONS = new Map([
  [302, 'Moved Temporarily'],
  [405, 'Not Allowed'],
  [503, 'Service Temporarily Unavailable'],
  [504, 'Gateway Time-out'],
]);

export function statusText({ status, headers }: Omit<HttpResponse, 'body'>): string {
  const own = headers.server?.startsWith('nginx') ? NGINX_REASONS.get(status) : undefined;
  return `${status} ${own ?? REASONS.get(status) ?? ''}`.trim();
}

function headerLines(headers: HttpResponse['headers']): string[] {
  return Object.entries(headers).map(
    ([name, value]) => `${name.replace(/\b\w/g, (letter) => letter.toUpperCase()).replace('Etag', 'ETag')}: ${value}`,
  );
}

export function responseHead({ status, headers, body }: HttpResponse, now: number): string[] {
  const { server, 'content-type': type, ...others } = headers;
  const all = {
    ...(server && { server }),
    date: new Date(now).toUTCString(),
    ...(type && { 'content-type': type }),
    'content-length': String(sizeOf(body)),
    ...others,
  };
  return [`HTTP/1.1 ${statusText({ status, headers })}`, ...headerLines(all)];
}

export function requestHead({ method, path, headers }: Request): string[] {
  return [`${method} ${path} HTTP/1.1`, ...headerLines(headers)];
}

export function wireText(head: readonly string[], body = ''): string {
  return `${head.join('\r\n')}\r\n\r\n${body}`;
}

/** Reads lines such as `Host: shop.example`. */
export function parseHeaders(lines: readonly string[]): Record<string, string> {
  const pairs = lines.map((line) => /^([^:]+):(.*)$/.exec(line.trim())).filter((pair) => pair !== null);
  return Object.fromEntries(pairs.map(([, name = '', value = '']) => [name.trim().toLowerCase(), value.trim()]));
}

function splitMessage(text: string): { first: string; headers: Record<string, string>; body: string } {
  const [, head = text, body = ''] = /^(.*?)\r?\n\r?\n(.*)$/s.exec(text) ?? [];
  const [first = '', ...lines] = head.split('\n');
  return { first, headers: parseHeaders(lines), body };
}

export function parseRequest(text: string): Request | undefined {
  const { first, headers, body } = splitMessage(text);
  const [, method, path] = /^([A-Z]+) (\/\S*)/.exec(first) ?? [];
  return method && path ? { method, path, headers, body } : undefined;
}

export function parseResponse(text: string): HttpResponse | undefined {
  const { first, headers, body } = splitMessage(text);
  const status = /^HTTP\/[\d.]+ (\d{3})/.exec(first)?.[1];
  return status ? { status: Number(status), headers, body } : undefined;
}

export function redirectOf({ status, headers: { location } }: HttpResponse, from: URL): URL | undefined {
  const isRedirect = status >= 300 && status < 400 && location && URL.canParse(location, from.href);
  return isRedirect ? new URL(location, from) : undefined;
}

export function requireWebScheme({ protocol }: URL): void {
  if (!/^https?:$/.test(protocol)) throw new NotSimulated(`${protocol}// addresses`, 'use http://, https:// or nc');
}

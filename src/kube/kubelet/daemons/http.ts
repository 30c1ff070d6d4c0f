import { posix } from 'node:path';
import { dateParts } from '../../../base/dates.ts';
import type { HttpRequest, HttpResponse } from '../../api/node-agent.ts';
import type { FileReader, Process } from './daemon.ts';

const REASONS = new Map([
  [301, 'Moved Permanently'],
  [302, 'Found'],
  [308, 'Permanent Redirect'],
  [400, 'Bad Request'],
  [403, 'Forbidden'],
  [404, 'Not Found'],
  [405, 'Not Allowed'],
  [500, 'Internal Server Error'],
  [502, 'Bad Gateway'],
  [503, 'Service Temporarily Unavailable'],
  [504, 'Gateway Time-out'],
]);

export function errorPage(status: number, server: string): HttpResponse {
  const title = `${status} ${REASONS.get(status) ?? ''}`.trim();
  const body = `<html>\n<head><title>${title}</title></head>\n<body>\n<center><h1>${title}</h1></center>\n<hr><center>${server}</center>\n</body>\n</html>\n`;
  return { status, headers: { server, 'content-type': 'text/html' }, body };
}

/** The path without its query, and unable to climb out of a folder. */
export function pathOf(request: HttpRequest): string {
  return posix.normalize(`/${request.path.split('?')[0]}`);
}

export function serveFile(reader: FileReader, file: string, indexes: readonly string[], server: string): HttpResponse {
  const isFolder = reader.list(file) !== undefined;
  for (const candidate of isFolder ? indexes.map((index) => posix.join(file, index)) : [file]) {
    const body = reader.read(candidate);
    const type = /\.html?$/.test(candidate) ? 'text/html' : 'text/plain';
    if (body !== undefined) return { status: 200, headers: { server, 'content-type': type }, body };
  }
  return errorPage(isFolder ? 403 : 404, server);
}

/** A line of the Common Log Format. */
export function accessLine(request: HttpRequest, response: HttpResponse, time: number): string {
  const { day, month, year, clock } = dateParts(time);
  const asked = `"${request.method} ${request.path} HTTP/1.1"`;
  return `${request.clientAddress} - - [${day}/${month}/${year}:${clock} +0000] ${asked} ${response.status} ${response.body.length}`;
}

/** Listens for HTTP, or says that the port is taken as a Go program would. */
export function serveHttp(
  process: Process,
  port: number,
  respond: (request: HttpRequest) => HttpResponse,
): 'running' | 1 {
  if (process.listen({ program: process.name, port, protocol: 'TCP', speaksTls: false, respond })) return 'running';
  process.print(`listen tcp :${port}: bind: address already in use`, 'stderr');
  return 1;
}

/** The version in the image's tag, where it has one. */
export function versionOf(process: Process, otherwise: string): string {
  return /:v?(\d[\d.]*)[^:/]*$/.exec(process.spec.image ?? '')?.[1] ?? otherwise;
}

// The real API server, through curl on its host: kubectl would take a second for each look.
import { setTimeout } from 'node:timers/promises';
import { linesOf } from '../../../src/shell/bytes.ts';
import type { Host } from '../nodes/hosts.ts';
import { collectionPath } from './footprint.ts';
import { type Lister, OBSERVED, type Observed } from './object-facts.ts';

const SERVER = 'https://192.0.2.10:6443';
const CURL = [
  'curl',
  '-s',
  '-m',
  '15',
  '--cacert',
  '/root/admin/ca',
  '--cert',
  '/root/admin/cert',
  '--key',
  '/root/admin/key',
];
const MILLISECONDS_BETWEEN_LOOKS = 1500;

export interface RealApi {
  /** Gives the body of each answer, errors too. */
  request(method: 'GET' | 'PUT' | 'PATCH' | 'DELETE', paths: readonly string[], body?: unknown): Promise<string[]>;
  /** Waits a moment first, and all who ask in that time share one look. */
  objects(): Promise<Lister | undefined>;
}

export function realApi(controlPlane: Host): RealApi {
  const request: RealApi['request'] = async (method, paths, body) => {
    if (paths.length === 0) return [];
    const type = `Content-Type: application/${method === 'PATCH' ? 'json-patch+' : ''}json`;
    const data = body === undefined ? [] : ['-H', type, '-d', JSON.stringify(body)];
    const urls = paths.map((path) => `${SERVER}${path}${path.includes('?') ? '&' : '?'}pretty=false`);
    const { stdout } = await controlPlane.run(...CURL, '--fail-early', '-X', method, ...data, ...urls);
    return linesOf(stdout);
  };

  async function look(): Promise<Lister | undefined> {
    const resources = Object.keys(OBSERVED) as Observed[];
    const paths = resources.map((resource) => collectionPath(resource, OBSERVED[resource]));
    try {
      const lists = (await request('GET', paths)).map((text) => JSON.parse(text).items);
      const isWhole = lists.length === resources.length && lists.every(Array.isArray);
      return isWhole ? (resource) => lists[resources.indexOf(resource)] as never : undefined;
    } catch {
      // The server went down in the middle of an answer.
      return undefined;
    }
  }

  let next: Promise<Lister | undefined> | undefined;
  function objects(): Promise<Lister | undefined> {
    next ??= setTimeout(MILLISECONDS_BETWEEN_LOOKS).then(() => {
      next = undefined;
      return look();
    });
    return next;
  }

  return { request, objects };
}

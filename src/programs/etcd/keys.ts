import { toBase64 } from '../../base/base64.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { compareText } from '../../base/text.ts';
import { keyOf } from '../../kube/api/objects.ts';
import type { StoredObject } from '../../kube/api/view.ts';
import { flag } from '../command-line/flags.ts';
import { BAD_ARGUMENTS, EtcdError } from './common.ts';
import { headerOf, writeOut } from './printing.ts';
import { define } from './session.ts';

const REGISTRY = '/registry/';
const prefix = flag.bool('Take all keys that start with KEY.');

/** The folders in etcd that are not named after their resource. */
const KEY_FOLDERS = new Map([
  ['nodes', 'minions'],
  ['services', 'services/specs'],
  ['endpoints', 'services/endpoints'],
  ['ingresses', 'ingress'],
]);

function registryKey({ resource, object }: StoredObject): string {
  const [plural = ''] = resource.split('.');
  return `${REGISTRY}${KEY_FOLDERS.get(plural) ?? plural}/${keyOf(object.metadata)}`;
}

/** Which keys the operands name: one, those with a prefix, or a range that ends before the second. */
function chooser(verb: string, [from, to]: readonly string[], isPrefix: boolean): (key: string) => boolean {
  if (from === undefined)
    throw new EtcdError(
      `${verb} command needs one argument as key and an optional argument as range_end`,
      BAD_ARGUMENTS,
    );
  if (isPrefix) return (key) => key.startsWith(from);
  return (key) => (to === undefined ? key === from : key >= from && key < to);
}

const changingObjects = (): NotSimulated => new NotSimulated(`changing keys below ${REGISTRY}`, 'use kubectl');

export const get = define({
  name: 'get',
  summary: 'Print keys and their values',
  usage: 'KEY [END]',
  flags: {
    prefix,
    countOnly: flag.notSimulated('bool', 'use --keys-only -w json, which has the count'),
    keysOnly: flag.bool('Leave the values out.'),
    limit: flag.int('The most keys to show.'),
    printValueOnly: flag.bool('Leave the keys out.'),
  },
  async run(session, { args, flags }): Promise<void> {
    const isChosen = chooser('get', args, flags.prefix);
    const server = await session.connect();
    const { objects, plainKeys } = session.etcd.databases.contentsOf(server.database);
    const found = [...objects.map(registryKey), ...plainKeys.keys()].filter(isChosen).sort(compareText);
    const shown = found.slice(0, flags.limit || undefined);
    if (!flags.keysOnly && shown.some((key) => !plainKeys.has(key)))
      throw new NotSimulated('the stored form of objects', 'add --keys-only, or use kubectl get');
    const valueAt = (key: string): string => (flags.keysOnly ? '' : (plainKeys.get(key)?.value ?? ''));
    const kvs = shown.map((key) => ({
      key: toBase64(key),
      version: plainKeys.get(key)?.version ?? 1,
      value: toBase64(valueAt(key)) || undefined,
    }));
    const results = found.length > 0 && { kvs, more: shown.length < found.length || undefined, count: found.length };
    writeOut(session, {
      json: { header: headerOf(session.etcd, server), ...results },
      lines: shown.flatMap((key) => (flags.printValueOnly ? [valueAt(key)] : [key, valueAt(key)])),
    });
  },
});

export const put = define({
  name: 'put',
  summary: 'Store a value under a key',
  usage: 'KEY VALUE',
  async run(session, { args: [key, given] }): Promise<void> {
    if (!key) throw new EtcdError('put command needs 1 argument and input from stdin or 2 arguments', BAD_ARGUMENTS);
    if (key.startsWith(REGISTRY)) throw changingObjects();
    const value = given ?? (await session.io.stdin.read());
    const server = await session.connect();
    const { contents } = server.database;
    const version = (contents.plainKeys.get(key)?.version ?? 0) + 1;
    server.database.contents = { ...contents, plainKeys: new Map(contents.plainKeys).set(key, { value, version }) };
    writeOut(session, { json: { header: headerOf(session.etcd, server) }, lines: ['OK'] });
  },
});

export const del = define({
  name: 'del',
  summary: 'Delete keys',
  usage: 'KEY [END]',
  flags: { prefix },
  async run(session, { args, flags }): Promise<void> {
    const isChosen = chooser('del', args, flags.prefix);
    const server = await session.connect();
    const contents = session.etcd.databases.contentsOf(server.database);
    if (contents.objects.map(registryKey).some(isChosen)) throw changingObjects();
    const plainKeys = new Map([...contents.plainKeys].filter(([key]) => !isChosen(key)));
    const deleted = contents.plainKeys.size - plainKeys.size;
    server.database.contents = { ...contents, plainKeys };
    const json = { header: headerOf(session.etcd, server), deleted: deleted || undefined };
    writeOut(session, { json, lines: [String(deleted)] });
  },
});

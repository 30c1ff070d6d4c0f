import { NotSimulated } from '../../base/not-simulated.ts';
import { keyOf } from '../../kube/api/objects.ts';
import type { StoredObject } from '../../kube/api/view.ts';
import { joinLines } from '../../shell/bytes.ts';
import { flag } from '../command-line/flags.ts';
import { EtcdError } from './common.ts';
import { define } from './session.ts';

/** The folders in etcd that are not named after their resource. */
const KEY_FOLDERS = new Map([
  ['nodes', 'minions'],
  ['services', 'services/specs'],
  ['endpoints', 'services/endpoints'],
  ['ingresses', 'ingress'],
]);

function registryKey({ resource, object }: StoredObject): string {
  const [plural = ''] = resource.split('.');
  return `/registry/${KEY_FOLDERS.get(plural) ?? plural}/${keyOf(object.metadata)}`;
}

export const get = define({
  name: 'get',
  summary: 'List keys',
  usage: 'KEY',
  flags: {
    prefix: flag.bool('Take all keys that start with KEY.'),
    keysOnly: flag.bool('Leave the values out.'),
    limit: flag.int('The most keys to show.'),
  },
  async run(session, { args: [wanted], flags }): Promise<void> {
    if (wanted === undefined)
      throw new EtcdError('get command needs one argument as key and an optional argument as range_end');
    if (!flags.keysOnly) throw new NotSimulated('the stored form of objects', 'add --keys-only, or use kubectl get');
    const { objects } = session.etcd.databases.contentsOf((await session.connect()).database);
    const keys = objects.map(registryKey).filter((key) => (flags.prefix ? key.startsWith(wanted) : key === wanted));
    const shown = keys.sort().slice(0, flags.limit || undefined);
    session.io.out(joinLines(shown.map((key) => `${key}\n`)));
  },
});

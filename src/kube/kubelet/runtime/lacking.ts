import { NotSimulated } from '../../../base/not-simulated.ts';
import type { Program } from '../../../shell/program.ts';
import type { Image } from '../images/image.ts';

/** What to do in the place of a program. */
const ALTERNATIVES = {
  'use kubectl top': 'free vmstat iostat',
  'use ip address': 'route arp',
  'use ping': 'traceroute tracepath mtr',
  'capabilities and privileged have no effect here, so read them with kubectl get pod -o yaml':
    'capsh getpcaps getcap setpriv nsenter unshare',
  'work on the node with kubectl debug under /host, or with ssh': 'chroot',
  'a database holds no data here, so test its port with nc': 'mysql mariadb mysqldump psql pg_dump mongo mongosh cqlsh',
};

/** Stands in for a program that an image has, or may have, and the trainer lacks. */
export function lackingProgram(name: string, { unknown }: Image): Program {
  const [alternative] = Object.entries(ALTERNATIVES).find(([, names]) => names.split(' ').includes(name)) ?? [];
  const otherwise = unknown ? 'the trainer does not know what this image holds' : 'the real image has it';
  return {
    name,
    run(): never {
      throw new NotSimulated(`${name} in a container`, alternative ?? otherwise);
    },
  };
}

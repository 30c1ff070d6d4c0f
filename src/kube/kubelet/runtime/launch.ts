import type { User } from '../../../shell/files.ts';
import type { Container, Pod } from '../../api/generated/types.ts';
import type { Image } from '../images/image.ts';
import type { Disk } from './disk.ts';
import type { Log } from './log.ts';
import type { Ports } from './ports.ts';

/** All that the kubelet settles before it asks the runtime to start a container. */
export interface Launch {
  id: string;
  /** Of its main process, as its node sees it. */
  pid: number;
  attempt: number;
  pod(): Pod;
  spec: Container;
  image: Image;
  argv: readonly string[];
  env: Readonly<Record<string, string>>;
  user: User;
  cwd: string;
  hostname: string;
  address: string;
  disk: Disk;
  ports: Ports;
  log: Log;
}

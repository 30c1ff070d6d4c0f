import type { Release } from '../../../releases/index.ts';
import type { User } from '../../../shell/files.ts';
import type { Container, Pod } from '../../api/generated/types.ts';
import type { ContainerProcess } from '../../api/node-agent.ts';
import type { Image } from '../images/image.ts';
import type { Disk } from './disk.ts';
import type { Log } from './log.ts';
import type { Ports } from './ports.ts';

export type UnnumberedProcess = Omit<ContainerProcess, 'pid'>;

/** All that the kubelet settles before it asks the runtime to start a container. */
export interface Launch {
  id: string;
  /** Of its main process, as its node sees it. */
  pid: number;
  attempt: number;
  /** That of the kubelet. */
  release: Release;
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
  /** The processes of other containers that it can see. */
  neighbours(): UnnumberedProcess[];
}

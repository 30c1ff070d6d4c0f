import { type FileSystem, ROOT, type User } from '../shell/files.ts';
import { addNullDevice } from '../shell/memory-file-system.ts';
import { UBUNTU_ARCHIVE } from './packages/repositories.ts';

export const STUDENT: User = { name: 'student', uid: 1000, gid: 1000, home: '/home/student' };

export const OS_NAME = 'Ubuntu 24.04.3 LTS';

const FOLDERS = [
  '/dev',
  '/etc/apt/sources.list.d',
  '/etc/modules-load.d',
  '/etc/sysctl.d',
  '/etc/systemd/system',
  '/media',
  '/mnt',
  '/run',
  '/srv',
  '/usr/bin',
  '/usr/sbin',
  '/usr/lib',
  '/usr/local/bin',
  '/var/lib',
  '/var/log',
];

const OS_RELEASE = `PRETTY_NAME="${OS_NAME}"
NAME="Ubuntu"
VERSION_ID="24.04"
VERSION="24.04.3 LTS (Noble Numbat)"
VERSION_CODENAME=noble
ID=ubuntu
ID_LIKE=debian
UBUNTU_CODENAME=noble
`;

const PASSWD = `root:x:0:0:root:/root:/bin/bash
daemon:x:1:1:daemon:/usr/sbin:/usr/sbin/nologin
nobody:x:65534:65534:nobody:/nonexistent:/usr/sbin/nologin
student:x:1000:1000:student:/home/student:/bin/bash
`;

const GROUP = 'root:x:0:\ndaemon:x:1:\nsudo:x:27:student\nnogroup:x:65534:\nstudent:x:1000:\n';

const FSTAB = '/dev/vda1\t/\text4\tdefaults\t0\t1\n/swap.img\tnone\tswap\tsw\t0\t0\n';
const SWAP_BYTES = 2 ** 31;

const UBUNTU_SOURCES = `Types: deb
URIs: ${UBUNTU_ARCHIVE}/
Suites: noble
Components: main universe
`;

const BASHRC = `alias k=kubectl
alias ll='ls -alF'
alias la='ls -A'
`;

/** Lays out the folders and files of a fresh server. */
export function installUbuntu(files: FileSystem, hostname: string, address: string): void {
  for (const folder of FOLDERS) files.makeFolder(folder);
  for (const folder of ['/tmp', '/var/tmp']) files.makeFolder(folder, { mode: 0o1777 });
  // Tasks ask for answers under /opt, and the exam's hosts let the candidate write there.
  files.makeFolder('/opt', { mode: 0o777 });
  for (const name of ['bin', 'sbin', 'lib']) files.symlink(`usr/${name}`, `/${name}`);
  files.symlink('/run', '/var/run');
  addNullDevice(files);
  files.write('/etc/os-release', OS_RELEASE);
  files.write('/etc/passwd', PASSWD);
  files.write('/etc/group', GROUP);
  files.write('/etc/hostname', `${hostname}\n`);
  files.write('/etc/hosts', `127.0.0.1 localhost\n${address} ${hostname}\n`);
  files.write('/etc/resolv.conf', 'nameserver 127.0.0.53\noptions edns0 trust-ad\nsearch .\n');
  files.write('/etc/fstab', FSTAB);
  files.write(
    '/etc/sysctl.conf',
    '# Kernel settings, read at boot and by sysctl -p. See also /etc/sysctl.d.\n#net.ipv4.ip_forward=1\n',
  );
  files.write('/etc/apt/sources.list.d/ubuntu.sources', UBUNTU_SOURCES);
  files.allocate('/swap.img', SWAP_BYTES);
  files.chmod('/swap.img', 0o600);
  for (const user of [ROOT, STUDENT]) {
    files.makeFolder(user.home, { mode: user === ROOT ? 0o700 : 0o750 });
    files.chown(user.home, user);
    files.as(user).write('.bashrc', BASHRC);
  }
}

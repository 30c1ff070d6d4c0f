import type { Base, Image } from './image.ts';

const RELEASES: Partial<Record<Base, string>> = {
  debian: 'PRETTY_NAME="Debian GNU/Linux 12 (bookworm)"\nNAME="Debian GNU/Linux"\nVERSION_ID="12"\nID=debian\n',
  ubuntu: 'PRETTY_NAME="Ubuntu 24.04.3 LTS"\nNAME="Ubuntu"\nVERSION_ID="24.04"\nID=ubuntu\n',
  redhat: 'NAME="Oracle Linux Server"\nVERSION_ID="9.6"\nID="ol"\n',
  alpine: 'NAME="Alpine Linux"\nID=alpine\nVERSION_ID=3.22.2\nPRETTY_NAME="Alpine Linux v3.22"\n',
};

const FOLDERS = 'bin dev etc home proc root sys tmp usr/bin usr/sbin var/www';
const DISTRIBUTION_FOLDERS = 'lib media mnt opt run sbin srv usr/local/bin usr/share var/cache var/lib var/log var/tmp';

/** Those that `filesOf` adds to an image's own. */
export const SYSTEM_FILES = ['/etc/os-release', '/etc/passwd', '/etc/group'];

export function accountsOf({ user }: Image): { name: string; uid: number }[] {
  return [{ name: 'root', uid: 0 }, ...(user ? [user] : []), { name: 'nobody', uid: 65534 }];
}

/** All that is on the image's disk. A path that ends in a slash is a folder. */
export function filesOf(image: Image): [path: string, content: string][] {
  const release = RELEASES[image.base];
  const folders = release ? `${FOLDERS} ${DISTRIBUTION_FOLDERS}` : FOLDERS;
  const files = folders.split(' ').map((folder): [string, string] => [`/${folder}/`, '']);
  if (release) files.push(['/etc/os-release', release]);
  const users = accountsOf(image);
  const accounts = users.map(({ name, uid }) => `${name}:x:${uid}:${uid}:${name}:${uid ? '/home' : '/root'}:/bin/sh\n`);
  const groups = users.map(({ name, uid }) => `${name}:x:${uid}:\n`);
  files.push(['/etc/passwd', accounts.join('')], ['/etc/group', groups.join('')]);
  return [...files, ...Object.entries(image.files ?? {})];
}

// Which programs an image holds, whether or not the trainer simulates them.
import type { Dialect } from '../../../shell/dialects/dialect.ts';
import type { Base, Image } from './image.ts';

/** In BusyBox and in every distribution's smallest image. */
const COMMON = `[ arch awk base64 basename cat chgrp chmod chown chroot cksum clear cmp comm cp cut date dd df diff dirname
  dmesg du echo egrep env expand expr factor fallocate false fgrep find flock fold getopt grep groups gunzip gzip head hostid
  hostname id install ionice kill link ln logger login logname ls md5sum mkdir mkfifo mknod mktemp more mount mountpoint mv
  nice nl nohup nproc nsenter od passwd paste pidof printenv printf pwd readlink realpath renice reset rev rm rmdir sed seq
  setpriv setsid sh sha1sum sha256sum sha512sum shred shuf sleep sort split stat stty su sum sync tac tail tar taskset tee
  test timeout touch tr true truncate tty umount uname unexpand uniq unlink unshare wc which who whoami xargs yes zcat`;

const APPLETS = `${COMMON} addgroup adduser arp arping ash bc bunzip2 busybox bzcat bzip2 cal cpio crond crontab dc
  dnsdomainname dos2unix ed fdisk free fuser halt hd hexdump ifconfig iostat ip ipcalc killall less lsmod lsof modprobe
  mpstat nc netstat nslookup ntpd pgrep ping ping6 pkill pmap poweroff ps pscan pstree pwdx reboot route sha3sum strings
  sysctl syslogd time top traceroute tree unix2dos unxz unzip uptime usleep uudecode uuencode vi watch wget whois xxd xzcat`;

const GNU = `${COMMON} b2sum base32 bash blkid csplit diff3 dir dircolors findmnt fmt getconf getent groupadd iconv join
  ldconfig ldd locale lsblk lscpu numfmt pr runuser script sdiff stdbuf tput tsort useradd usermod users whereis zgrep`;

const DEBIAN = `${GNU} apt apt-cache apt-get apt-mark dash dnsdomainname dpkg dpkg-query mawk perl service update-alternatives`;

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const PROGRAMS: Record<Base, ReadonlySet<string>> = {
  debian: words(DEBIAN),
  ubuntu: words(`${DEBIAN} free pgrep pkill pmap ps sysctl top uptime vmstat watch`),
  redhat: words(`${GNU} curl dnf gawk microdnf rpm vi yum`),
  alpine: words(`${APPLETS} apk getconf getent iconv ldd`),
  busybox: words(`${APPLETS} base32 dpkg ftpget getconf httpd man patch rpm telnet telnetd tftp ts xz`),
  scratch: new Set(),
};

export function hasTool({ base, tools, server }: Image, command: string): boolean {
  return PROGRAMS[base].has(command) || tools?.includes(command) || server?.program === command;
}

export function isBusyboxBased({ base }: Image): boolean {
  return base === 'busybox' || base === 'alpine';
}

/** Which shell `/bin/sh` is. */
export function shOf(image: Image): Dialect {
  if (image.base === 'debian' || image.base === 'ubuntu') return 'dash';
  return image.base === 'redhat' ? 'bash' : 'ash';
}

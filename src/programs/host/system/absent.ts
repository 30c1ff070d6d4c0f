import { NotSimulated } from '../../../base/not-simulated.ts';
import { TOOLS } from '../../../shell/tools/index.ts';
import type { HostCommand } from '../host-command.ts';

/** The programs of an Ubuntu server, and those that people add to a node, by what to do in their place. */
const ABSENT = {
  'use crictl': 'ctr runc crun docker dockerd podman nerdctl buildah skopeo crio containerd-shim-runc-v2 critest',
  'use kubectl': 'k9s kubectx kubens stern kind minikube k3s calicoctl cilium istioctl argocd flux velero kube-bench',
  'use kubectl kustomize': 'kustomize',
  'use kubectl apply --dry-run=server': 'yamllint kubeconform kubectl-convert',
  'run it as a static Pod': 'etcd kube-apiserver kube-controller-manager kube-scheduler kube-proxy',
  'use apt or dpkg':
    'snap add-apt-repository apt-add-repository apt-key apt-config apt-file aptitude dpkg-deb dpkg-divert dpkg-reconfigure update-alternatives update-ca-certificates do-release-upgrade unattended-upgrade needrestart pip pip3',
  'use systemctl or journalctl':
    'dmesg logger loginctl localectl timedatectl busctl coredumpctl networkctl resolvectl systemd-analyze systemd-cat systemd-cgls systemd-cgtop systemd-delta systemd-detect-virt systemd-escape systemd-run systemd-tmpfiles update-rc.d invoke-rc.d runlevel logrotate crontab at chronyc last lastlog',
  'use reboot': 'halt poweroff init telinit',
  'use ip, ss, curl or nc':
    'ifconfig route arp arping bridge tc ethtool netplan traceroute tracepath mtr tcpdump nmap socat conntrack ipvsadm ipset nft ufw iptables-restore iptables-legacy iptables-nft ip6tables ip6tables-save ebtables arptables nstat lsof fuser ftp dnsdomainname domainname',
  'use df, du or swapon':
    'mount umount findmnt mountpoint lsblk blkid fdisk sfdisk parted mkfs mkfs.ext4 mkfs.xfs mkswap fsck e2fsck resize2fs losetup wipefs fstrim lvs vgs pvs lvcreate lvextend showmount exportfs chattr lsattr getfacl setfacl',
  'use ps, free or nproc':
    'lscpu lsmem lspci lsusb lshw lsns lslocks dmidecode vmstat iostat mpstat pidstat sar pstree pmap pwdx strace ltrace nice renice ionice taskset prlimit nsenter unshare chroot getconf ldd stress stress-ng',
  'use modprobe or lsmod': 'insmod rmmod modinfo depmod',
  'there are the users root and student':
    'useradd userdel usermod adduser deluser groupadd groupdel groupmod addgroup delgroup passwd chpasswd gpasswd chage chsh newgrp groups users who w logname runuser visudo vipw',
  'use sudo vi': 'sudoedit',
  'use ssh or scp, which need no keys here': 'ssh-keygen ssh-copy-id ssh-add ssh-agent ssh-keyscan sftp rsync',
  'read /etc/os-release, or use uname': 'lsb_release arch hostid locale aa-status apparmor_parser',
  'use openssl': 'cfssl cfssljson base32 basenc b2sum cksum sum sha224sum sha384sum sha512sum uuidgen',
  'use tar or gzip': 'zip unzip xz unxz xzcat bzip2 bunzip2 zstd cpio zgrep zless zdiff',
  'use awk, sed, grep or diff':
    'gawk mawk nawk rgrep diff3 sdiff vimdiff patch csplit fmt pr numfmt shuf factor iconv tsort look dos2unix',
  "use the shell's own commands":
    'nohup setsid flock stdbuf getopt script stty tty tput sync link unlink mkfifo mknod shred namei run-parts busybox locate make gcc go',
};

export const ABSENT_COMMANDS: readonly HostCommand[] = Object.entries(ABSENT).flatMap(([nearest, names]) =>
  names
    .split(' ')
    .filter((name) => !TOOLS.has(name))
    .map((name) => ({
      name,
      run(): never {
        throw new NotSimulated(name, nearest);
      },
    })),
);

import { expect, test } from 'vitest';
import { openSandbox } from '../../support/world.ts';

const ETCDCTL = 'sudo etcdctl --cacert ca.crt --cert server.crt --key server.key';

test('what a real host has, and these lack, says so', async () => {
  const { run } = await openSandbox();
  const lines = `apt-get install -y docker.io
    apt-cache depends kubelet
    apt-get -o Debug::pkgProblemResolver=true update
    dpkg --configure -a
    dpkg -s tcpdump
    crictl --debug ps
    crictl ps -v
    crictl statsp
    etcdctl lease list
    etcdctl endpoint hashkv
    etcdctl get a --rev 3
    etcdutl defrag
    kubeadm completion bash
    kubeadm config print upgrade-defaults
    kubeadm reset --skip-phases preflight
    kubeadm --rootfs /host version
    helm env --burst-limit 5 --kube-tls-server-name a
    systemctl list-timers
    systemctl --user status kubelet
    systemctl status systemd-resolved
    journalctl --vacuum-size=1G
    journalctl -k
    ssh -L 80:localhost:80 worker-1
    ip -j address
    ip route flush
    ss -s
    kill -HUP 1
    openssl s_client
    ctr -n k8s.io images list
    dmesg
    lsblk`.split(/\n */);
  const silent = [];
  for (const line of lines) {
    const { stderr, status } = await run(`sudo ${line}`);
    if (!stderr.startsWith('not simulated: ') || status === 0) silent.push(`${line}: ${stderr}`);
  }
  expect(silent).toEqual([]);
});

test("what a real host lacks too is the learner's mistake", async () => {
  const { run } = await openSandbox();
  for (const [line, message] of Object.entries({
    'apt-get install kubeadmn': 'E: Unable to locate package kubeadmn',
    'crictl ps --everything': 'unknown flag: --everything',
    'systemctl status --deep kubelet': "unrecognized option '--deep'",
    'kubeadm token create --ttl 99999999999h': 'time: invalid duration "99999999999h"',
    'k get pods': 'sudo: k: command not found',
  }))
    expect((await run(`sudo ${line}`)).stderr).toContain(message);
});

test('crictl chooses images by name and Pods by label', async () => {
  const { run } = await openSandbox();
  expect((await run('crictl --version')).stdout).toMatch(/^crictl version v1\.\d+\.0\n$/);
  expect((await run('sudo crictl images etcd')).stdout).toMatch(/^IMAGE .* SIZE\nregistry.k8s.io\/etcd .*MB\n$/);
  expect((await run('sudo crictl images -q etcd')).stdout).toMatch(/^sha256:\w{64}\n$/);
  await run('sudo crictl pull redis:7');
  expect((await run('sudo crictl images redis')).stdout).toContain('docker.io/library/redis');
  const pod = '$(sudo crictl pods -q --label component=etcd)';
  expect((await run(`sudo crictl inspectp ${pod} | jq -r .status.metadata.name`)).stdout).toBe('etcd-controlplane\n');
  expect((await run(`sudo crictl ps --pod ${pod} -o json | jq -r '.containers[].metadata.name'`)).stdout).toBe(
    'etcd\n',
  );
});

test("etcdctl's JSON has the ids of its tables as whole numbers of 64 bits", async () => {
  const { run } = await openSandbox();
  const id = (await run(`cd /etc/kubernetes/pki/etcd; ${ETCDCTL} member list | cut -d, -f1`)).stdout.trim();
  const number = BigInt(`0x${id}`);
  expect((await run(`${ETCDCTL} member list -w json`)).stdout).toContain(
    `"members":[{"ID":${number},"name":"controlplane"`,
  );
  expect((await run(`${ETCDCTL} endpoint status -w json`)).stdout).toMatch(
    new RegExp(`^\\[\\{"Endpoint":"127.0.0.1:2379","Status":\\{"header":.*"leader":${number},`),
  );
});

import { expect, test } from 'vitest';
import { RECORDED_RELEASE } from '../../../src/releases/index.ts';
import { openSandbox, runScript } from '../../support/world.ts';

test('the lines after ssh and sudo -i run there, until exit', async () => {
  const where = 'echo $(whoami)@$(hostname):$PWD';
  const { stdout } = await runScript(['ssh worker-1', where, 'sudo -i', where, 'exit', 'exit', where].join('\n'));
  expect(stdout).toBe('student@worker-1:/home/student\nroot@worker-1:/root\nstudent@controlplane:/home/student\n');
});

test('ssh passes on input and the status, and scp copies with the rights of the user', async () => {
  const { run } = await openSandbox();
  expect(await run("echo hello | ssh worker-1 'cat > note; exit 3'")).toMatchObject({ status: 3 });
  expect((await run('scp worker-1:note . && cat note')).stdout).toBe('hello\n');
  expect((await run('scp note worker-2:/etc/')).stderr).toBe('scp: dest open "/etc/note": Permission denied\n');
  expect(await run('ssh worker-9 true')).toMatchObject({
    status: 255,
    stderr: expect.stringContaining('Could not resolve'),
  });
});

test('sudo drops variables, and does not cover a redirection', async () => {
  const { run } = await openSandbox();
  expect((await run('export A=1; sudo printenv A; sudo -E printenv A; sudo A=2 printenv A')).stdout).toBe('1\n2\n');
  expect((await run('sudo echo x > /etc/x')).stderr).toContain('Permission denied');
  expect((await run('systemctl stop kubelet')).stderr).toContain('Interactive authentication required');
});

test('the exam starts on a host without kubectl', async () => {
  const { run } = await openSandbox({ jumpHost: true });
  expect((await run('ssh base kubectl get nodes')).status).toBe(127);
  expect((await run('ssh base ssh controlplane kubectl get nodes')).status).toBe(0);
});

test('a changed unit counts only after daemon-reload, and a masked one cannot start', async () => {
  const { run } = await openSandbox();
  await run("sudo sed -i 's/-f -P/-f/' /usr/lib/systemd/system/cron.service");
  expect(await run('sudo systemctl restart cron; pgrep -a cron')).toMatchObject({
    stdout: expect.stringContaining('-f -P'),
    stderr: expect.stringContaining('changed on disk'),
  });
  expect((await run('sudo systemctl daemon-reload; sudo service cron restart; pgrep -a cron')).stdout).toMatch(/-f\n$/);
  expect((await run('sudo systemctl mask --now cron; sudo systemctl start cron')).stderr).toContain(
    'Unit cron.service is masked.',
  );
  expect((await run('sudo systemctl unmask cron; sudo systemctl start cron; systemctl is-active cron')).stdout).toBe(
    'active\n',
  );
});

test('systemd starts a killed kubelet again', async () => {
  const { run } = await openSandbox();
  expect(
    (await run('sudo pkill kubelet; systemctl is-active kubelet; sleep 10; systemctl is-active kubelet')).stdout,
  ).toBe('activating\nactive\n');
  expect((await run('journalctl -u kubelet --since "5 sec ago" -o cat | head -1')).stdout).toContain(
    'Scheduled restart job',
  );
  expect((await run('sudo ss -tlnp | grep 10250')).stdout).toContain('"kubelet"');
});

test('kernel settings last past a reboot only from /etc, and bridge settings need their module', async () => {
  const { run } = await openSandbox({ cluster: { hosts: { spare: { role: 'bare' } } } });
  const onSpare = (script: string) => run(`ssh root@spare '${script}'`);
  expect((await onSpare('sysctl net.bridge.bridge-nf-call-iptables')).stderr).toContain('No such file or directory');
  expect((await onSpare('modprobe br_netfilter; sysctl -n net.bridge.bridge-nf-call-iptables')).stdout).toBe('1\n');
  await onSpare('sysctl -w net.ipv4.ip_forward=1; echo vm.swappiness=5 > /etc/sysctl.d/own.conf; reboot');
  expect((await onSpare('sysctl -n net.ipv4.ip_forward vm.swappiness; lsmod | grep -c br_netfilter')).stdout).toBe(
    '0\n5\n0\n',
  );
});

test('a runtime is installed from a package file, and enabled by hand', async () => {
  const { run } = await openSandbox();
  expect(
    (await run('sudo dpkg -i /opt/packages/cri-dockerd_*.deb >/dev/null; systemctl is-enabled cri-docker')).stdout,
  ).toBe('disabled\n');
  expect((await run('sudo systemctl enable --now cri-docker.service; systemctl is-active cri-docker')).stdout).toBe(
    'active\n',
  );
});

test('apt leaves held packages alone, and knows only the minor release of its repository', async () => {
  const { run } = await openSandbox({ release: RECORDED_RELEASE });
  expect((await run('sudo apt-get install -y kubeadm=1.34.4-1.1')).stderr).toContain('Held packages were changed');
  expect(await run('sudo apt-get install -y kubeadm=1.35.0-1.1')).toMatchObject({
    status: 100,
    stderr: "E: Version '1.35.0-1.1' for 'kubeadm' was not found\n",
  });
  await run('sudo apt-get upgrade -y');
  expect((await run('kubeadm version -o short; dpkg -l kubelet | tail -1')).stdout).toMatch(
    /^v1.34.3\nhi +kubelet +1.34.3-1.1/,
  );
  expect((await run('sudo apt-get remove -y jq >/dev/null; jq -n 1')).status).toBe(127);
});

test('crictl keeps its endpoint in a file that only root may change', async () => {
  const { run } = await openSandbox();
  expect((await run('crictl config timeout 5')).stderr).toMatch(/permission denied/i);
  await run('sudo crictl config --set runtime-endpoint=unix:///run/crio/crio.sock');
  expect((await run('sudo crictl ps')).stderr).toContain('dial unix /run/crio/crio.sock');
  await run('sudo crictl config runtime-endpoint unix:///run/containerd/containerd.sock');
  expect((await run("sudo crictl info | jq -c '[.status.conditions[].status]'")).stdout).toBe('[true,true]\n');
});

test('crictl logs keeps standard error apart', async () => {
  const { run } = await openSandbox();
  const { stdout, stderr } = await run('sudo crictl logs $(sudo crictl ps -q --name kube-scheduler)');
  expect([stdout, stderr]).toEqual(['', expect.stringContaining('successfully acquired lease')]);
});

test('apt installs a package from a file too', async () => {
  const { run } = await openSandbox();
  expect((await run('sudo apt-get install -y /opt/packages/*.deb')).stdout).toContain('Setting up cri-dockerd');
  expect((await run('sudo apt-get install ./absent.deb')).stderr).toContain('Unsupported file ./absent.deb');
});

test('a process leads to its unit, and a label to its container', async () => {
  const { run } = await openSandbox();
  expect((await run('systemctl status $(pgrep cron)')).stdout).toContain('cron.service - ');
  expect((await run('systemctl status 99999')).stderr).toContain('does not belong to any loaded unit');
  const { stdout } = await run('sudo crictl ps --label io.kubernetes.pod.name=etcd-controlplane | wc -l');
  expect(stdout).toBe('2\n');
});

test('/var/log/containers has a link to each log for as long as that is kept', async () => {
  const { run } = await openSandbox();
  expect((await run("sudo sh -c 'cat /var/log/containers/kube-scheduler-*'")).stdout).toContain('acquired lease');
  await run('sudo mv /etc/kubernetes/manifests/kube-scheduler.yaml /root; sleep 5');
  expect((await run('ls /var/log/containers')).stdout).not.toContain('kube-scheduler');
});

test("the installation guide's commands store the key of the package repository", async () => {
  const { run } = await openSandbox();
  const repository = 'https://pkgs.k8s.io/core:/stable:/v1.34/deb';
  const store = 'gpg --dearmor -o /etc/apt/keyrings/new.gpg';
  expect((await run(`curl -fsSL ${repository}/Release.key | ${store}`)).stderr).toContain('Permission denied');
  expect((await run(`curl -fsSL ${repository}/Relase.key | sudo ${store}`)).stderr).toBe(
    'curl: (22) The requested URL returned error: 404\ngpg: no valid OpenPGP data found.\n',
  );
  await run(`curl -fsSL ${repository}/Release.key | sudo ${store}`);
  expect((await run('cd /etc/apt/keyrings; diff new.gpg kubernetes-apt-keyring.gpg')).status).toBe(0);
});

test('du and find stay on the one file system, and each unreadable file has its own reason', async () => {
  const { run } = await openSandbox();
  await run('sudo fallocate -l 3G /var/log/big');
  expect((await run('sudo du -xhd1 /var | sort -rh | head -2')).stdout).toContain('3.0G\t/var/log\n');
  expect((await run('sudo du -hd1 /')).stdout).toContain('\t/var\n');
  expect((await run('sudo find /var -xdev -size +1G')).stdout).toBe('/var/log/big\n');
  expect((await run('cd /etc/kubernetes; grep x admin.conf none scheduler.conf')).stderr).toBe(
    'grep: admin.conf: Permission denied\ngrep: none: No such file or directory\ngrep: scheduler.conf: Permission denied\n',
  );
});

test('the journal is in /var/log/syslog too, and ps prints the columns that it is asked for', async () => {
  const { run } = await openSandbox();
  await run('sudo systemctl stop cron');
  expect((await run('sudo grep Stopped /var/log/syslog | tail -1')).stdout).toContain('Stopped cron.service');
  expect((await run('sudo tail -1 /var/log/syslog')).stdout).toContain('Stopped cron.service');
  expect((await run('ps -p 1 -o pid,comm')).stdout).toMatch(/^PID +COMMAND\n1 +init\n$/);
});

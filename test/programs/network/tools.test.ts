import dgram from 'node:dgram';
import dns from 'node:dns';
import net from 'node:net';
import { expect, test, vi } from 'vitest';
import { webAndClient } from '../../support/network.ts';

test('wget speaks as BusyBox in such an image, and as GNU on a node', async () => {
  const { inside, out, run, address } = await webAndClient();
  expect(await inside('wget -qO- nowhere')).toBe("wget: bad address 'nowhere'");
  expect(await inside('wget -qO- -T 1 web:81')).toBe('wget: download timed out');
  expect(await inside('wget -qO- localhost')).toBe(
    "wget: can't connect to remote host (127.0.0.1): Connection refused",
  );
  expect(await out('wget nowhere')).toContain('unable to resolve host address ‘nowhere’');
  expect(await run('wget -q nowhere')).toMatchObject({ stderr: '', status: 4 });
  expect(await out(`wget -q ${address}; cat index.html`)).toContain('Hostname: web-');
});

test('curl reports the status, and says what is wrong with its arguments', async () => {
  const { inside, out, address } = await webAndClient();
  expect(await inside(`curl -so /dev/null -w '%{http_code}' web`)).toBe('200');
  expect(await out(`curl -sI --resolve shop.example:80:${address} shop.example`)).toMatch(/^HTTP\/1.1 200 OK\r\n/);
  expect(await inside('curl -sS https://web:80')).toContain('(35)');
  expect(await out('curl "http://a b"')).toContain('(3) URL rejected');
  expect(await out('curl -m soon web')).toBe("curl: invalid number 'soon'");
});

test('a Pod asks the API server with its token, and gets what its roles allow', async () => {
  const { run, inside } = await webAndClient();
  const ask = `sh -c 'cd /var/run/secrets/kubernetes.io/serviceaccount; curl -s --cacert ca.crt -H "Authorization: Bearer $(cat token)" https://kubernetes.default/api/v1/namespaces/default/pods'`;
  expect(JSON.parse(await inside(ask))).toMatchObject({ kind: 'Status', code: 403 });
  await run('k create rolebinding view --clusterrole=view --serviceaccount=default:default');
  expect(JSON.parse(await inside(ask)).items).toHaveLength(3);
  expect(await inside('curl -sS https://kubernetes.default/livez')).toContain('(60)');
  expect(await inside('curl -sk https://kubernetes.default/livez')).toBe('ok');
});

test('nc listens, and passes on what it is sent', async () => {
  const { run, out, inside } = await webAndClient();
  await run('k run ear --image=busybox --port=9000 --expose -- nc -lk -p 9000');
  expect(await inside(`sh -c 'echo hello | nc ear 9000'`)).toBe('');
  expect(await out('k logs ear')).toBe('hello');
  expect(await out('k exec ear -- netstat -ltn')).toContain('0.0.0.0:9000');
});

test('port-forward opens a local port for as long as it runs', async () => {
  const { run, out } = await webAndClient();
  await run('k port-forward svc/web 8080:80 > /dev/null &');
  expect(await out('curl -s localhost:8080')).toContain('Hostname: web-');
  expect(await out('kill %1; curl -sS localhost:8080')).toContain('(7)');
});

test('no simulated program opens a real socket', async () => {
  const { inside, out } = await webAndClient();
  const refuse = (): never => {
    throw new Error('the real network was used');
  };
  const spies = [
    vi.spyOn(net.Socket.prototype, 'connect').mockImplementation(refuse),
    vi.spyOn(net.Server.prototype, 'listen').mockImplementation(refuse),
    vi.spyOn(dgram.Socket.prototype, 'bind').mockImplementation(refuse),
    vi.spyOn(dgram.Socket.prototype, 'send').mockImplementation(refuse),
    vi.spyOn(dns, 'lookup').mockImplementation(refuse),
    vi.spyOn(globalThis, 'fetch').mockImplementation(refuse),
  ];
  const commands = [
    'curl -m1 HOST',
    'wget -T1 -t1 -O- HOST',
    'nc -vw1 HOST 80',
    'telnet HOST 80',
    'ping -c1 HOST',
    'nslookup HOST',
    'dig HOST',
    'host HOST',
  ];
  for (const host of ['web', 'worker-1', 'nowhere.invalid']) {
    for (const command of commands.map((each) => each.replace('HOST', host))) {
      expect(await inside(command)).not.toMatch(/^$|not simulated/);
      expect(await out(command)).not.toMatch(/^$|not simulated/);
    }
  }
  await out('timeout 2 nc -l 9000; timeout 2 kubectl port-forward svc/web 8080:80');
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  vi.restoreAllMocks();
});

test('curl sends a file without its line ends for -d, whole for --data-binary, and no file for --data-raw', async () => {
  const { run, out } = await webAndClient();
  await run(`k create clusterrolebinding b --clusterrole=cluster-admin --serviceaccount=default:default
    printf '{"apiVersion":"v1","kind":"Namespace","metadata":{"name":"a\\r\\nb"}}' > body`);
  const post = `curl -sk -H "Authorization: Bearer $(k create token default)" https://localhost:6443/api/v1/namespaces`;
  const answerTo = async (data: string) => JSON.parse(await out(`${post} ${data}`));
  expect(await answerTo('--data-binary @body')).toMatchObject({ code: 400 });
  expect(await answerTo('--data-raw @body')).toMatchObject({ code: 400 });
  expect(await answerTo('-d @body')).toMatchObject({ metadata: { name: 'ab' } });
});

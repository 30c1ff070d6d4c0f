import { describe, expect, it } from 'vitest';
import { backends, certificate, manifest, routing } from './support.ts';

const open = (...setups: string[]) => routing('ingress-nginx', '192.0.2.200', backends('a b'), ...setups);
const ingress = (name: string, rules: string, flags = '--class=nginx') =>
  `k create ingress ${name} ${flags} ${rules
    .split(' ')
    .map((rule) => `--rule='${rule}'`)
    .join(' ')}`;

describe('the Ingress controller', () => {
  it('matches paths as the table in the documentation does', async () => {
    const { ask } = await open(
      ingress('paths', 'exact.example/foo=a:80 slash.example/foo/=a:80 prefix.example/aaa/bbb*=a:80'),
      ingress(
        'more',
        'end.example/aaa/bbb/*=a:80 long.example/*=a:80 long.example/aaa*=b:80 both.example/foo*=a:80 both.example/foo=b:80',
      ),
    );
    const table = {
      'exact.example/foo': 'a',
      'exact.example/foo/': '404',
      'slash.example/foo': '404',
      'prefix.example/aaa/bbb/': 'a',
      'prefix.example/aaa/bbb/ccc': 'a',
      'prefix.example/aaa/bbbxyz': '404',
      'end.example/aaa/bbb': 'a',
      'long.example/aaa/ccc': 'b',
      'long.example/ccc': 'a',
      'both.example/foo': 'b',
    };
    for (const [target, answer] of Object.entries(table)) expect(await ask(target), target).toBe(answer);
  });

  it('lets a wildcard stand for one label, and sends the rest to the default backend', async () => {
    const { ask } = await open(ingress('hosts', '*.foo.example/*=a:80', '--class=nginx --default-backend=b:80'));
    expect(await ask('bar.foo.example')).toBe('a');
    expect(await ask('baz.bar.foo.example')).toBe('b');
    expect(await ask('foo.example')).toBe('b');
  });

  it('serves only its class, gives that an address, and stops with its Pod', async () => {
    const { ask, must, run } = await open(ingress('shop', 'shop.example/*=a:80', ''));
    const address = `k get ingress shop -o jsonpath='{.status.loadBalancer.ingress[0].ip}'`;
    expect([await ask('shop.example'), await must(address)]).toEqual(['404', '']);
    await must(`k patch ingress shop -p '{"spec":{"ingressClassName":"nginx"}}'`);
    expect([await ask('shop.example'), await must(address)]).toEqual(['a', '192.0.2.200']);
    expect(await must(`curl -s -H 'Host: shop.example' worker-2:32580`)).toBe('a\n');
    await must('k -n ingress-nginx scale deploy ingress-nginx-controller --replicas=0');
    expect((await run('curl -s 192.0.2.200')).status).toBe(7);
  });

  it('tells a missing backend from a closed port and from a policy', async () => {
    const { ask, must } = await open(
      'k expose deploy a --name=deaf --port=80',
      ingress('shop', 'shop.example/none=none:80 shop.example/deaf=deaf:80 shop.example/b=b:80'),
    );
    expect(await ask('shop.example/none')).toBe('503');
    expect(await ask('shop.example/deaf')).toBe('502');
    await must(manifest('NetworkPolicy', 'closed', '{podSelector: {}}'));
    expect(await ask('shop.example/b')).toBe('504');
  });

  it("shows a fake certificate until the Secret has the host's, and redirects HTTP", async () => {
    const { must, run } = await open(ingress('shop', 'shop.example/*=a:80,tls=shop'));
    const https = '--resolve shop.example:443:192.0.2.200 https://shop.example';
    expect((await run(`curl -skv ${https}`)).stderr).toContain('Kubernetes Ingress Controller Fake Certificate');
    await must(certificate('shop', 'shop.example'));
    expect(await must(`curl -s --cacert shop.crt ${https}`)).toBe('a\n');
    expect(await must(`curl -sI -H 'Host: shop.example' 192.0.2.200/cart`)).toMatch(
      / 308 .*Location: https:\/\/shop.example\/cart/s,
    );
  });

  it('replaces the whole path with the rewrite target', async () => {
    const { ask, must } = await open(
      manifest(
        'Ingress',
        'app',
        '{ingressClassName: nginx, rules: [{http: {paths: [{path: "/something(/|$)(.*)", pathType: ImplementationSpecific, backend: {service: {name: a, port: {number: 80}}}}]}}]}',
      ),
      `k annotate ingress app 'nginx.ingress.kubernetes.io/rewrite-target=/$2'`,
    );
    await ask('any.example/something/new?x=1');
    expect(await must('k logs deploy/a')).toContain('GET /new?x=1 ');
  });

  it('refuses a path that is taken, and warns of an annotation that has no effect', async () => {
    const { run } = await open(ingress('first', 'shop.example/*=a:80'));
    expect((await run(ingress('second', 'shop.example/*=b:80'))).stderr).toContain(
      'host "shop.example" and path "/" is already defined in ingress default/first',
    );
    expect((await run('k annotate ingress first nginx.ingress.kubernetes.io/limit-rps=5')).stderr).toContain(
      'not simulated',
    );
  });
});

import { describe, expect, it } from 'vitest';
import { backends, certificate, manifest, routing } from './support.ts';

const HTTP = '{name: http, protocol: HTTP, port: 80}';
const gateway = (listeners: string, className = 'nginx') =>
  manifest('Gateway', 'edge', `{gatewayClassName: ${className}, listeners: [${listeners}]}`);
const route = (name: string, fields: string) => manifest('HTTPRoute', name, `{parentRefs: [{name: edge}], ${fields}}`);
const to = (name: string) => `backendRefs: [{name: ${name}, port: 80}]`;
const open = (...setups: string[]) => routing('gateway-api', '192.0.2.201', backends('a b'), gateway(HTTP), ...setups);
const reasons = (name: string, namespace = 'default') =>
  `k -n ${namespace} get httproute ${name} -o jsonpath='{.status.parents[*].conditions[*].reason}'`;
const GATEWAY_REASONS = `k get gateway edge -o jsonpath='{.status.conditions[*].reason}'`;
const listenerReasons = (index: number) =>
  `k get gateway edge -o jsonpath='{.status.listeners[${index}].conditions[*].reason}'`;

describe('a Gateway', () => {
  it('ranks matches by path, method, headers and query, whatever their order', async () => {
    const header = 'headers: [{name: Env, value: canary}]';
    const { ask } = await open(
      backends('c d e f'),
      route(
        'all',
        `rules: [{${to('a')}}, {matches: [{queryParams: [{name: q, value: "1"}]}], ${to('b')}}, {matches: [{${header}}], ${to('c')}},
          {matches: [{method: POST}], ${to('d')}}, {matches: [{path: {value: /v2/}}], ${to('e')}},
          {matches: [{path: {type: Exact, value: /v2}}], ${to('f')}}]`,
      ),
    );
    const canary = `-H 'env: canary'`;
    expect(await ask('x.example/v2example')).toBe('a');
    expect(await ask('x.example/?q=1')).toBe('b');
    expect(await ask('x.example/?q=1', canary)).toBe('c');
    expect(await ask('x.example/', `-H 'env: Canary'`)).toBe('a');
    expect(await ask('x.example/', `${canary} -X POST`)).toBe('d');
    expect(await ask('x.example/v2/x', `${canary} -X POST`)).toBe('e');
    expect(await ask('x.example/v2')).toBe('f');
  });

  it('prefers an exact hostname, and lets a wildcard stand for several labels', async () => {
    const { ask } = await open(
      route('any', `hostnames: ["*.shop.example"], rules: [{matches: [{path: {value: /x}}], ${to('a')}}]`),
      route('one', `hostnames: [eu.shop.example], rules: [{${to('b')}}]`),
    );
    expect(await ask('eu.shop.example/x')).toBe('b');
    expect(await ask('a.us.shop.example/x')).toBe('a');
    expect(await ask('shop.example/x')).toBe('404');
  });

  it('shares by weight, and answers 500 for the share of a missing backend', async () => {
    const { must } = await open(
      route(
        'split',
        'rules: [{backendRefs: [{name: a, port: 80}, {name: b, port: 80, weight: 0}, {name: none, port: 80}]}]',
      ),
    );
    const seen = await must(
      `for i in $(seq 16); do curl -s 192.0.2.201 | grep -x -e a -e b -e '.*<title>.*'; done | sort -u`,
    );
    expect(seen.trim().split('\n').sort()).toEqual(['<head><title>500 Internal Server Error</title></head>', 'a']);
    expect(await must(reasons('split'))).toBe('Accepted BackendNotFound');
  });

  it('replaces prefixes as the table in the specification does', async () => {
    const { must } = await open();
    const table = [
      ['/foo/bar', '/foo/', '/xyz', '/xyz/bar'],
      ['/foo/', '/foo', '/xyz', '/xyz/'],
      ['/foo', '/foo', '/xyz/', '/xyz'],
      ['/foo/bar', '/foo', '""', '/bar'],
      ['/foo', '/foo', '/', '/'],
    ];
    for (const [path, prefix, replacement, result] of table) {
      const filter = `{type: RequestRedirect, requestRedirect: {scheme: https, path: {type: ReplacePrefixMatch, replacePrefixMatch: ${replacement}}}}`;
      await must(route('moved', `rules: [{matches: [{path: {value: ${prefix}}}], filters: [${filter}]}]`));
      const head = await must(`curl -sI -H 'Host: x.example' 192.0.2.201${path}`);
      expect(/ 302 .*Location: (\S+)/s.exec(head)?.[1]).toBe(`https://x.example${result}`);
    }
  });

  it('says why a route is not attached', async () => {
    const { must } = await open(
      gateway('{name: http, protocol: HTTP, port: 80, hostname: shop.example}'),
      'k create ns team',
      manifest('HTTPRoute', 'section', '{parentRefs: [{name: edge, sectionName: web}]}'),
      manifest('HTTPRoute', 'foreign', '{parentRefs: [{name: edge, namespace: default}]}', 'team'),
      manifest('HTTPRoute', 'orphan', '{parentRefs: [{name: edge}]}', 'team'),
      route('host', 'hostnames: [blog.example]'),
    );
    expect(await must(reasons('section'))).toBe('NoMatchingParent ResolvedRefs');
    expect(await must(reasons('foreign', 'team'))).toBe('NotAllowedByListeners ResolvedRefs');
    expect(await must(reasons('host'))).toBe('NoMatchingListenerHostname ResolvedRefs');
    expect(await must(reasons('orphan', 'team'))).toBe('');
  });

  it('uses a Secret of another namespace only while that grants it', async () => {
    const { must, run } = await open(
      'k create ns vault',
      certificate('shop', 'shop.example', 'vault'),
      gateway(
        `${HTTP}, {name: https, protocol: HTTPS, port: 443, hostname: shop.example, tls: {certificateRefs: [{name: shop, namespace: vault}]}}`,
      ),
      route('shop', `rules: [{${to('a')}}]`),
    );
    const https = 'curl -s --cacert shop.crt --resolve shop.example:443:192.0.2.201 https://shop.example';
    expect(await must(GATEWAY_REASONS)).toBe('ListenersNotValid Programmed');
    expect(await must(listenerReasons(1))).toBe('Accepted Invalid RefNotPermitted NoConflicts');
    expect((await run(https)).status).toBe(7);
    const grant =
      '{from: [{group: gateway.networking.k8s.io, kind: Gateway, namespace: default}], to: [{group: "", kind: Secret}]}';
    await must(manifest('ReferenceGrant', 'gateways', grant, 'vault'));
    expect(await must(https)).toBe('a\n');
    expect((await run('curl -sk https://192.0.2.201')).status).toBe(35);
  });

  it('waits for its controller, and takes its proxies with it', async () => {
    const { must, ask } = await open(
      'k -n nginx-gateway scale deploy nginx-gateway --replicas=0',
      route('late', `rules: [{${to('a')}}]`),
    );
    expect(await ask('x.example')).toBe('404');
    await must('k -n nginx-gateway scale deploy nginx-gateway --replicas=1');
    expect(await ask('x.example')).toBe('a');
    await must('k delete gateway edge', gateway(HTTP, 'other'));
    expect(await must(GATEWAY_REASONS)).toBe('Pending Pending');
    expect(await must('k get deploy,svc -o name', reasons('late'))).not.toMatch(/edge|Accepted/);
  });

  it('refuses what the published definitions refuse', async () => {
    const { run } = await open();
    const table = [
      [
        route('bad', 'rules: [{backendRefs: [{name: a}]}]'),
        'spec.rules[0].backendRefs[0]: Invalid value: "object": Must have port for Service reference',
      ],
      [route('bad', 'rules: [{matches: [{path: {type: Prefix}}]}]'), 'Unsupported value: "Prefix"'],
      [route('bad', 'rules: [{matches: [{path: {value: api}}]}]'), "must be an absolute path and start with '/'"],
      [route('bad', 'rules: [{filters: [{type: URLRewrite}]}]'), 'filter.urlRewrite must be specified'],
      [
        gateway('{name: a, protocol: HTTP, port: 80, tls: {certificateRefs: [{name: a}]}}'),
        'tls must not be specified',
      ],
      [gateway(`${HTTP}, {name: b, protocol: HTTP, port: 80}`), 'must be unique for each listener'],
    ];
    for (const [script, message] of table) expect((await run(script)).stderr).toContain(message);
  });
});

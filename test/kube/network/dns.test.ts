import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CorefileError, parseCorefile } from '../../../src/kube/network/dns/corefile.ts';
import { webAndClient } from '../../support/network.ts';

test('names follow the search path and the DNS specification', async () => {
  const { run, inside, address, out } = await webAndClient();
  await run(`k create service externalname alias --external-name=web.default.svc.cluster.local
    k create service clusterip db --clusterip=None --tcp=6379
    k run db-0 --image=redis -l app=db --overrides='{"spec":{"hostname":"db-0","subdomain":"db"}}'`);
  const pod = await out('k get pod db-0 -o jsonpath={.status.podIP}');
  for (const name of ['web', 'web.default', 'web.default.svc', 'web.default.svc.cluster.local.', 'alias']) {
    expect(await inside(`getent hosts ${name}`)).toMatch(new RegExp(`^${address} +web.default.svc.cluster.local( |$)`));
  }
  for (const name of ['db.default.svc', 'db-0.db.default.svc', `${pod.replaceAll('.', '-')}.default.pod`]) {
    expect(await inside(`dig +short ${name}.cluster.local`)).toBe(pod);
  }
  expect(await inside('dig +short SRV _6379._tcp.db.default.svc.cluster.local')).toBe(
    '0 100 6379 db-0.db.default.svc.cluster.local.',
  );
  expect(await inside('dig web')).toContain('status: NXDOMAIN');
  expect(await inside('host kube-dns')).toBe('Host kube-dns not found: 3(NXDOMAIN)');
  expect(await out('curl -sS web.default.svc.cluster.local')).toContain('(6) Could not resolve host');
});

test('the Corefile decides what is answered', async () => {
  const { inside, address, editCorefile } = await webAndClient();
  await editCorefile('s/^ *ready$/&\\n        rewrite name suffix .corp .default.svc.cluster.local/');
  expect(await inside('dig +short web.corp')).toBe(address);
  await editCorefile('s/^ *ready$/&\\n        hosts {\\n          192.0.2.50 nas.example\\n        }/');
  expect(await inside('dig +short nas.example')).toBe('192.0.2.50');
  expect(await inside('nslookup web')).toContain('SERVFAIL');
  await editCorefile(
    's/192.0.2.50 nas.example/&\\n          fallthrough/; s/kubernetes cluster.local/kubernetes other.local/',
  );
  expect(await inside('nslookup web')).toContain('NXDOMAIN');
  expect(await inside('dig +short web.default.svc.other.local')).toBe(address);
});

test('a broken Corefile is survived until CoreDNS restarts', async () => {
  const { run, out, inside, editCorefile } = await webAndClient();
  await editCorefile('s/^\\( *\\)ready$/\\1redy/');
  expect(await inside('curl -sS web')).toContain('Hostname: web-');
  expect(await out('k -n kube-system rollout restart deploy coredns')).toBe('deployment.apps/coredns restarted');
  await run('k -n kube-system scale deploy coredns --replicas=0; k -n kube-system scale deploy coredns --replicas=1');
  expect(await out('k -n kube-system logs deploy/coredns')).toBe(
    "/etc/coredns/Corefile:6 - Error during parsing: Unknown directive 'redy'",
  );
  expect(await inside('curl -sS web')).toBe('curl: (6) Could not resolve host: web');
});

test('any text is a Corefile or a parse error', () => {
  const words = fc.array(fc.constantFrom('{', '}', '\n', ' ', '.:53', 'forward', '"', '#'));
  fc.assert(
    fc.property(words, (parts) => {
      try {
        expect(parseCorefile(parts.join(' '), 'Corefile')).toBeInstanceOf(Array);
      } catch (error) {
        expect(error).toBeInstanceOf(CorefileError);
      }
    }),
    { seed: 1 },
  );
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assignAll, typedValue } from '../../../src/programs/helm/chart/assignments.ts';
import { HelmError } from '../../../src/programs/helm/error.ts';
import { runScript } from '../../support/world.ts';

const ADD = 'helm repo add example https://charts.example.com >/dev/null';

function assigned(line: string) {
  const values = {};
  assignAll(values, line, typedValue);
  return values;
}

it('reads --set as the documentation describes it', () => {
  expect(assigned('a.b=1,list={x,y},servers[1].port=80,name=v1\\,v2,node\\.role=007,gone=null')).toEqual({
    a: { b: 1 },
    list: ['x', 'y'],
    servers: [null, { port: 80 }],
    name: 'v1,v2',
    'node.role': '007',
    gone: null,
  });
});

it('takes any line for --set, or refuses it in Helm’s words', () => {
  const piece = fc.constantFrom('a', '__proto__', '.', '=', ',', '[', '0', ']', '{', '}', '\\');
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    try {
      expect(Object.getPrototypeOf(assigned(pieces.join('')))).toBe(Object.prototype);
    } catch (error) {
      expect(error).toBeInstanceOf(HelmError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect('a' in {}).toBe(false);
});

it('searches the repository, and installs an archive pulled from it', async () => {
  const { stdout, stderr } = await runScript(`${ADD}
helm search repo cache -l -o json | jq -r '.[].version'
helm pull example/cache --version '~3.0' && helm install c cache-3.0.4.tgz >/dev/null
kubectl get statefulset c-cache -o jsonpath='{.status.readyReplicas} {.spec.template.spec.containers[0].image}'`);
  expect([stdout, stderr]).toEqual(['3.1.0\n3.0.4\n1 redis:7.2', '']);
});

it('undoes an upgrade that never becomes ready', async () => {
  const { stdout, stderr } = await runScript(`${ADD}
helm install site example/webapp >/dev/null
helm upgrade site example/webapp --set image.repository=ngnix --rollback-on-failure --timeout 30s
helm history site -o json | jq -r '.[].status'`);
  expect(stderr).toContain('has been rolled back due to rollback-on-failure being set');
  expect(stdout).toBe('superseded\nfailed\ndeployed\n');
});

it('says that another repository is not simulated', async () => {
  const { stderr } = await runScript('helm repo add other https://charts.example.org');
  expect(stderr).toBe(
    'not simulated: the chart repository https://charts.example.org; use https://charts.example.com\n',
  );
});

it('runs the chart that it creates, with a dependency from the repository', async () => {
  const { stdout, stderr } = await runScript(`helm create site >/dev/null
echo 'dependencies: [{name: cache, version: ~3.0, repository: "https://charts.example.com"}]' >> site/Chart.yaml
helm install a site --dependency-update --wait >/dev/null
ls site/charts; kubectl get deployment/a-site statefulset/a-cache -o jsonpath='{..readyReplicas}'`);
  expect([stdout, stderr]).toEqual(['cache-3.0.4.tgz\n1 1', '']);
});

import { expect, test } from 'vitest';
import { differences } from '../../../src/trainer/grader/objects/pattern.ts';

const SIDECAR = { name: 'log', restartPolicy: 'Always' };
const sized = (resources: object) => ({ containers: [{ resources }] });

test.each([
  [{ requests: { cpu: 0.5 } }, { requests: { cpu: '500m', memory: '1Gi' } }],
  [{ image: 'nginx' }, { image: 'docker.io/library/nginx:latest' }],
  [{ mountPath: '/data/' }, { mountPath: '/data' }],
  [{ readOnly: false }, {}],
  [{ httpGet: { path: '/ready' } }, { httpGet: { path: 'ready' } }],
  [
    sized({ requests: { cpu: 1, memory: '1Gi' } }),
    sized({ requests: { cpu: '1' }, limits: { cpu: '2', memory: '1Gi' } }),
  ],
  [{ modes: ['b', 'a'] }, { modes: ['a', 'b', 'c'] }],
  [{ ports: [{ protocol: 'TCP' }, { port: 80 }] }, { ports: [{ port: 80, protocol: 'TCP' }, { protocol: 'TCP' }] }],
  [{ containers: [{ name: 'log' }] }, { containers: [], initContainers: [SIDECAR] }],
  [{ size: { $atLeast: '1Gi', $atMost: '2Gi' } }, { size: '1500Mi' }],
  [{ type: { $anyOf: ['A', 'B'], $not: 'A' } }, { type: 'B' }],
])('%j fits %j', (pattern, found) => {
  expect(differences(pattern, found)).toEqual([]);
});

test.each([
  [{ limits: { memory: '1G' } }, { limits: { memory: '1Gi' } }],
  [{ data: { image: 'nginx' } }, { data: { image: 'nginx:latest' } }],
  [{ command: ['b', 'a'] }, { command: ['a', 'b'] }],
  [{ ports: [{ port: 80 }, { port: 80 }] }, { ports: [{ port: 80 }] }],
  [{ containers: [{ name: 'log' }] }, { containers: [], initContainers: [{ name: 'log' }] }],
  [sized({ limits: { cpu: 1 } }), sized({ requests: { cpu: '1' } })],
  [{ spec: { resources: { requests: { storage: '1Gi' } } } }, { spec: { resources: { limits: { storage: '1Gi' } } } }],
  [{ allowPrivilegeEscalation: false }, {}],
  [{ modes: { $exactly: ['a'] } }, { modes: ['a', 'b'] }],
  [{ labels: { constructor: { $present: true } } }, { labels: {} }],
])('%j does not fit %j', (pattern, found) => {
  expect(differences(pattern, found)).toHaveLength(1);
});

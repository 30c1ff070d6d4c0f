import { expect, test } from 'vitest';
import { applyEdits, editSchema } from '../../../src/trainer/walkthrough/line-edits.ts';

const POD = `spec:
  containers:
  - image: nginx
    name: web
    ports:
    - containerPort: 80
  - image: busybox
    name: side
  restartPolicy: Always
`;

test.each([
  [{ at: 'containers:', before: 'nodeName: a' }, 'spec:\n', 'spec:\n  nodeName: a\n'],
  [{ at: 'containers:', after: 'volumes:\n- name: a\n' }, '  restart', '  volumes:\n  - name: a\n  restart'],
  [{ at: 'ports:', under: '- containerPort: 443' }, '    ports:\n', '    ports:\n    - containerPort: 443\n'],
  [{ at: 'spec:', under: 'nodeName: a' }, 'spec:\n', 'spec:\n  nodeName: a\n'],
  [{ at: 'image: nginx', becomes: 'image: httpd\nargs: [a]' }, 'image: nginx\n', 'image: httpd\n    args: [a]\n'],
  [{ at: '- image: nginx', after: '- image: redis' }, '  - image: busybox', '  - image: redis\n  - image: busybox'],
  [{ at: '- image: busybox', remove: true }, '  - image: busybox\n    name: side\n', ''],
  [{ at: 'image: nginx', remove: true }, 'image: nginx\n    name', 'name'],
  [{ at: 'ports:', remove: true }, '    ports:\n    - containerPort: 80\n', ''],
  [{ at: ['image: busybox', 'name:'], becomes: 'name: log' }, 'name: side', 'name: log'],
  [{ replace: 80, with: '$&' }, '80', '$$&'],
])('the edit %j', (edit, old, replacement) => {
  expect(applyEdits(POD, [editSchema.parse(edit)])).toBe(POD.replace(old, replacement));
});

test('an edit whose line is missing says so', () => {
  expect(() => applyEdits(POD, [editSchema.parse({ at: 'volumes:', remove: true })])).toThrow('no line starts with');
});

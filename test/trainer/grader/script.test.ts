import { describe, expect, it } from 'vitest';
import { probing } from '../../support/probing.ts';

const LIST = 'kubectl get namespaces -l team -o name';
const condition = { script: { path: '/home/student/list.sh', printsAs: LIST } };

describe('the probe script', () => {
  it("runs a script in a changed cluster, and leaves the learner's alone", async () => {
    const { run, probe } = await probing('kubectl label namespace default team=red', {
      later: 'kubectl label namespace kube-public team=blue',
    });
    expect(probe(condition).found).toContain('there is no file');

    await run(`echo "echo $(${LIST})" > list.sh`);
    expect(probe(condition)).toMatchObject({ passed: false, found: expect.stringContaining('kube-public') });

    await run("echo 'k get namespaces -l team -o name' > list.sh");
    expect(probe(condition)).toMatchObject({
      passed: false,
      nearMiss: expect.stringContaining('k: command not found'),
    });

    await run(`echo '${LIST}; kubectl label namespace default team- > /dev/null; touch ran' > list.sh`);
    expect(probe(condition).passed).toBe(true);
    expect(await run(`${LIST}; ls`)).toBe('namespace/default\nlist.sh\n');
  });

  it('is a fault of a question without `later`', async () => {
    const { probe } = await probing('touch list.sh');
    expect(() => probe(condition)).toThrow('needs `later`');
  });
});

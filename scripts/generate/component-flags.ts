// Writes the names of the flags that the real components take. They must be on the PATH.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const COMPONENTS = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'kube-proxy', 'kubelet'];

function flagsOf(component: string): string {
  const help = execFileSync(component, ['--help'], { encoding: 'utf8' });
  const names = [...help.matchAll(/^ {2,6}(?:-\w, )?--([\w-]+)/gm)].map(([, name]) => name);
  return [...new Set(names)].sort().join(' ');
}

const flags = Object.fromEntries(COMPONENTS.map((component) => [component, flagsOf(component)]));
writeFileSync('src/kube/kubelet/service/generated/flags.json', `${JSON.stringify(flags, null, 2)}\n`);

// Writes the names of the flags that the real components take, by the type of their value. They must be on the PATH.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const COMPONENTS = ['kube-apiserver', 'kube-controller-manager', 'kube-scheduler', 'kube-proxy', 'kubelet'];
const TYPES = { bool: /^$/, int: /^int(32|64)?$/, duration: /^duration$/, ip: /^ip$/, list: /^strings$/, text: /./ };

function flagsOf(component: string): Record<string, string> {
  const help = execFileSync(component, ['--help'], { encoding: 'utf8' });
  const found = [...help.matchAll(/^ {2,6}(?:-\w, )?--([\w-]+) ?(\S*)(.*)/gm)];
  const namesOf = (lines: RegExpExecArray[]): string => [...new Set(lines.map(([, name]) => name))].sort().join(' ');
  const typeOf = (shown = ''): string | undefined => Object.entries(TYPES).find(([, form]) => form.test(shown))?.[0];
  const byType = Object.keys(TYPES).map((type) => [type, namesOf(found.filter((line) => typeOf(line[2]) === type))]);
  const movedToFile = namesOf(found.filter(([line]) => line.includes('should be set via the config file')));
  return { ...Object.fromEntries(byType), movedToFile };
}

const flags = Object.fromEntries(COMPONENTS.map((component) => [component, flagsOf(component)]));
writeFileSync('src/kube/kubelet/service/generated/flags.json', `${JSON.stringify(flags, null, 2)}\n`);

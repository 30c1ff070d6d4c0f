// The licence notices of all that the bundle holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

/** Packages whose data, and not code, goes into the bundle. */
const DATA_PACKAGES = ['node_modules/kubernetes-models'];

const INDIRECT_NOTICE = `Kubernetes (Apache-2.0), copyright The Kubernetes Authors: the schema facts and built-in roles are
generated from its API server, and the field descriptions that kubernetes-models carries are its text.

jq (MIT), copyright Stephen Dolan, with Oniguruma (BSD-2-Clause), copyright K. Kosako: compiled into jq-wasm.`;

function noticeOf(folder: string): [name: string, notice: string] {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name}@${version}`, [`${name} ${version} (${license})`, ...texts].join('\n\n')];
}

export function noticesOf({ outputs }: Metafile): string {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = inputs.flatMap((path) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = new Map([...new Set([...folders, ...DATA_PACKAGES])].sort().map(noticeOf));
  return `${[INDIRECT_NOTICE, ...notices.values()].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

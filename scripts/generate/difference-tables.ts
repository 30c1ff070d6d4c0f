import { WORLD_RELEASES } from '../../src/releases/index.ts';
import type { DifferenceNote } from '../../src/releases/notes.ts';

export const DIFFERENCES_PAGE = 'docs/kubernetes-versions.md';
const HEADING = '## What each release brings\n';

function rowOf([component, upstream, summary]: DifferenceNote): string {
  const link =
    typeof upstream === 'number'
      ? `[${upstream}](https://github.com/kubernetes/kubernetes/pull/${upstream})`
      : upstream;
  return `| ${component} | ${summary} | ${link} |\n`;
}

/** The page with all that follows its last heading written anew, from the files of the releases. */
export function withDifferenceTables(page: string): string {
  const sections = WORLD_RELEASES.toReversed().map(({ minor, version, companions, differences }) => {
    const { etcd, coredns, pause, containerd, kustomize } = companions;
    const rows = Object.values(differences).map(rowOf);
    const table = rows.length > 0 ? `\n| Part | Difference | Upstream |\n|---|---|---|\n${rows.join('')}` : '';
    return `\n### ${minor}\n\n${version}, with etcd ${etcd}, CoreDNS ${coredns}, pause ${pause}, containerd ${containerd} and Kustomize ${kustomize}.\n${table}`;
  });
  return page.slice(0, page.indexOf(HEADING)) + HEADING + sections.join('');
}

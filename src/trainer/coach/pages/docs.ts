import { BUILT_IN_TYPES } from '../../../kube/api/resource-types.ts';
import { RequestError } from '../../errors.ts';
import { codeBlocks, formatIndex, noSuchPage, type Page, pageOf, sectionsOf } from './page.ts';
import readPages from './pages.data.ts';

const SHORTEST_STEM = 3;

const { docs } = readPages();

export function listDocs(): Page[] {
  return docs.map(([name, markdown]) => pageOf(name, markdown));
}

function isOnKind({ title, markdown }: Page): boolean {
  return BUILT_IN_TYPES.some(({ kind }) => kind === title) || markdown.includes(`\nkind: ${title}\n`);
}

/** Spaces, dashes and capitals make no difference: `kubeadm upgrade` is `kubeadm-upgrade`. */
function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[\s-]/g, '');
}

/** The parts of pages whose headings have a word, such as `tolerations` or `probe`, as one page. */
function sectionsOn(word: string, pages: readonly Page[]): Page | undefined {
  const stem = word.replace(/s$/, '');
  const found = pages.flatMap(sectionsOf).filter(({ heading = '' }) => lettersOf(heading).includes(stem));
  if (stem.length < SHORTEST_STEM || found.length === 0) return undefined;
  return pageOf(word, found.map(({ markdown }) => `${markdown.trimEnd()}\n`).join('\n'));
}

function isNamed({ name }: Page, wanted: string): boolean {
  const own = lettersOf(name);
  return [own, `${own}s`, `${own}es`, own.replace(/y$/, 'ies'), own.replace(/s$/, '')].includes(wanted);
}

/** A kind goes by any name that kubectl takes for it, and `kubeadm-upgrade` also by `upgrade`. */
function findDoc(given: string): Page {
  const [name = ''] = lettersOf(given).split('.');
  const type = BUILT_IN_TYPES.find(({ singular, plural, shortNames }) =>
    [singular, plural, ...shortNames].includes(name),
  );
  const pages = listDocs();
  const page = pages.find((each) => isNamed(each, type?.singular ?? name));
  if (page) return page;
  if (type)
    throw new RequestError(`there is no page on ${type.kind}; \`kubectl explain ${type.singular}\` lists its fields`);
  const part = pages.find((each) => isNamed(each, `kubeadm${name}`)) ?? sectionsOn(name, pages);
  if (part) return part;
  throw noSuchPage('docs', given, pages, '`docs --search WORDS` looks inside them, and `docs` alone lists them');
}

/** As Markdown: one page, or else the list of them. */
export function docText(name?: string): string {
  if (name !== undefined) return findDoc(name).markdown;
  const pages = listDocs();
  return [
    '# Docs\n\n`docs PAGE` shows a page, and `docs --search WORDS` finds one.\n',
    `## Procedures\n\n${formatIndex(pages.filter((page) => !isOnKind(page)))}`,
    `## Manifests to copy\n\n${formatIndex(pages.filter(isOnKind))}`,
  ].join('\n');
}

/** The first manifest on a kind's page, with nothing around it. */
export function skeletonOf(kind: string): string {
  const page = findDoc(kind);
  const [skeleton] = codeBlocks(page, 'yaml');
  if (skeleton !== undefined) return skeleton;
  const reason = isOnKind(page) ? 'kubectl writes that manifest' : 'that page has commands, and no manifest';
  throw new RequestError(`${reason}; \`docs ${page.name}\` shows how`);
}

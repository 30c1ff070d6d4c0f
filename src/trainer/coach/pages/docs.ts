import { BUILT_IN_TYPES } from '../../../kube/api/resource-types.ts';
import { RequestError } from '../../errors.ts';
import { blocksOf, codeBlocks, formatIndex, noSuchPage, type Page, pageOf } from './page.ts';
import readPages from './pages.data.ts';

const SHORTEST_STEM = 3;

const { docs } = readPages();

export function listDocs(): Page[] {
  return docs.map(([name, markdown]) => pageOf(name, markdown));
}

/** The parts of pages whose headings have a word, such as `tolerations` or `probe`, as one page. */
function sectionsOn(word: string, pages: readonly Page[]): Page | undefined {
  const stem = word.replace(/s$/, '');
  const found: string[] = [];
  let isWanted = false;
  for (const block of pages.flatMap(({ markdown }) => blocksOf(markdown))) {
    if (block.type === 'heading' && block.depth <= 2)
      isWanted = block.depth === 2 && block.text.toLowerCase().includes(stem);
    if (isWanted) found.push(`${block.raw.trimEnd()}\n`);
  }
  return stem.length >= SHORTEST_STEM && found.length > 0 ? pageOf(word, found.join('\n')) : undefined;
}

/** A kind goes by any name that kubectl takes for it. Those that add-ons define are matched by their plural. */
function findDoc(given: string): Page {
  const [name = ''] = given.toLowerCase().split('.');
  const type = BUILT_IN_TYPES.find(({ singular, plural, shortNames }) =>
    [singular, plural, ...shortNames].includes(name),
  );
  const pages = listDocs();
  const page = pages.find((each) => [each.name, `${each.name}s`, `${each.name}es`].includes(type?.singular ?? name));
  if (page) return page;
  if (type)
    throw new RequestError(`there is no page on ${type.kind}; \`kubectl explain ${type.singular}\` lists its fields`);
  const sections = sectionsOn(name, pages);
  if (sections) return sections;
  throw noSuchPage('docs', name, pages);
}

/** As Markdown: the page on a kind, or else the list of them. */
export function docText(kind?: string): string {
  if (kind !== undefined) return findDoc(kind).markdown;
  return `# Docs\n\n\`docs KIND\` shows a manifest to copy, or the command that writes one.\n\n${formatIndex(listDocs())}`;
}

/** The first manifest on a kind's page, with nothing around it. */
export function skeletonOf(kind: string): string {
  const page = findDoc(kind);
  const [skeleton] = codeBlocks(page, 'yaml');
  if (skeleton === undefined) throw new RequestError(`kubectl writes that manifest; \`docs ${page.name}\` shows how`);
  return skeleton;
}

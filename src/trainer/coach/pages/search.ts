import MiniSearch from 'minisearch';
import { BUILT_IN_TYPES } from '../../../kube/api/resource-types.ts';
import { RequestError } from '../../errors.ts';
import { listDocs } from './docs.ts';
import { type Page, sectionsOf } from './page.ts';

const MOST_RESULTS = 8;
const BOOSTS = { name: 4, heading: 4, pageTitle: 2 };
/** A result that scores less than this share of the best one is left out. */
const LEAST_SHARE = 0.1;
const STOP_WORDS = new Set('a an and do for from how i in is it of on or the to what with'.split(' '));

export interface SearchResult {
  /** What `docs` is given to show it. */
  page: string;
  /** The page's title, and the heading of the section that matched. */
  title: string;
}

interface Entry extends SearchResult {
  id: number;
  name: string;
  pageTitle: string;
  heading: string;
  text: string;
}

function stemOf(word: string): string {
  return word.length > 4 ? word.replace(/ies$/, 'y').replace(/(ing|ed|es|e|s)$/, '') : word.replace(/(?<=...)s$/, '');
}

/** `NetworkPolicy` is found as one word, and as two. */
function termsOf(word: string): string[] {
  const forms = new Set([word, ...word.split(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])/)]);
  return [...forms]
    .map((form) => form.toLowerCase())
    .filter((form) => form !== '' && !STOP_WORDS.has(form))
    .map(stemOf);
}

/** With the short names of its kind, such as `pvc`. */
function namesOf({ name }: Page): string {
  return [name, ...(BUILT_IN_TYPES.find(({ singular }) => singular === name)?.shortNames ?? [])].join(' ');
}

function buildIndex(): MiniSearch<Entry> {
  const index = new MiniSearch<Entry>({
    fields: ['name', 'pageTitle', 'heading', 'text'],
    storeFields: ['page', 'title'],
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    processTerm: termsOf,
  });
  const entries = listDocs().flatMap((page) =>
    sectionsOf(page).map(({ heading, markdown }) => ({
      page: page.name,
      title: heading ? `${page.title} > ${heading}` : page.title,
      name: namesOf(page),
      pageTitle: page.title,
      heading: heading ?? page.title,
      text: markdown.replace(/^Read: .*/m, ''),
    })),
  );
  index.addAll(entries.map((entry, id) => ({ id, ...entry })));
  return index;
}

/** Pages and their sections, the best first. The start of a word finds it, and so does a slip of the keyboard. */
export function searchDocs(words: string): SearchResult[] {
  if (words.trim() === '') throw new RequestError('--search needs some words, as in `docs --search restore etcd`');
  const found = buildIndex().search(words, {
    boost: BOOSTS,
    prefix: (term) => term.length > 3,
    fuzzy: (term) => (term.length > 4 ? 0.2 : false),
  });
  const least = (found[0]?.score ?? 0) * LEAST_SHARE;
  return found
    .filter(({ score }) => score >= least)
    .slice(0, MOST_RESULTS)
    .map(({ page, title }) => ({ page, title }));
}

export function formatResults(results: readonly SearchResult[]): string {
  if (results.length === 0) return 'No page has those words; `docs` alone lists the pages.\n';
  const width = Math.max(...results.map(({ page }) => page.length));
  return results.map(({ page, title }) => `docs ${page.padEnd(width)}  ${title}\n`).join('');
}

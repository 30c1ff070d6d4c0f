// The page of the official documentation that goes with a question.
import { getKey } from '../../../base/json.ts';
import readOfficialPages from './official-pages.data.ts';

/** What the exam allows. A question file may come from anyone, so no other address becomes a link. */
const ALLOWED_PREFIXES = [
  'https://kubernetes.io/docs/',
  'https://kubernetes.io/blog/',
  'https://helm.sh/docs/',
  'https://gateway-api.sigs.k8s.io/',
];
const PLAIN_ADDRESS = /^https:\/\/[\w./-]+(#[\w-]+)?$/;
/** Nearly any task has these, so they do not show that it names a page's subject. */
const EVERYDAY_WORDS = /^(a|and|for|of|to|api|pods?|nodes?|clusters?|containers?|namespaces?|create|configure)$/;
/** Enough of a word to find its other forms: `upgrading` in `upgrade`. */
const STEM_LENGTH = 6;

const { domains, searches } = readOfficialPages();

export interface Reference {
  address: string;
  site: string;
  /** What to type into the site's search. */
  search: string;
}

interface Subject {
  domain: string;
  text: string;
  explanation: string;
}

function referenceAt(text: string | undefined): Reference | undefined {
  if (!text || !URL.canParse(text)) return undefined;
  const { href, host, pathname } = new URL(text);
  if (!PLAIN_ADDRESS.test(href) || !ALLOWED_PREFIXES.some((prefix) => href.startsWith(prefix))) return undefined;
  const name = pathname.split('/').findLast(Boolean) ?? '';
  return { address: href, site: host, search: getKey(searches, name) ?? name.replace(/[-_]/g, ' ') };
}

/** The page that the explanation names after `Read:`, or else the general one of the domain. */
export function referenceOf({ domain, explanation }: Omit<Subject, 'text'>): Reference | undefined {
  const named = [...explanation.matchAll(/\bRead: <?(\S+?)[>.,]*(?=\s|$)/g)].at(-1)?.[1];
  return referenceAt(named) ?? referenceAt(getKey(domains, domain));
}

function namesSubject(text: string, { search }: Reference): boolean {
  const words = search.split(' ').filter((word) => !EVERYDAY_WORDS.test(word));
  return words.some((word) => text.toLowerCase().includes(word.replace(/s$/, '').slice(0, STEM_LENGTH)));
}

/** Tells no more than the task does: a whole page on what its text names, and for a fault only the general one. */
export function examReferenceOf(subject: Subject): Reference | undefined {
  const own = referenceOf(subject);
  const isFair = own && subject.domain !== 'troubleshooting' && namesSubject(subject.text, own);
  return referenceAt(isFair ? own.address.split('#')[0] : getKey(domains, subject.domain));
}

export function searchAdvice({ site, search }: Reference): string {
  return `To find that page, search ${site} for \`${search}\`.`;
}

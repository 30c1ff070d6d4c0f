import { bareName, linesOfWords } from './records.ts';

export interface ResolverSettings {
  servers: string[];
  search: string[];
  ndots: number;
}

/** Reads /etc/resolv.conf. */
export function resolverSettings(text: string): ResolverSettings {
  const lines = linesOfWords(text);
  const valuesOf = (key: string): string[] => lines.flatMap(([word, ...values]) => (word === key ? values : []));
  const servers = valuesOf('nameserver');
  const ndots = valuesOf('options').findLast((option) => option.startsWith('ndots:'));
  return {
    servers: servers.length > 0 ? servers : ['127.0.0.1'],
    search: valuesOf('search').map(bareName).filter(Boolean),
    ndots: Number(ndots?.slice('ndots:'.length) ?? 1),
  };
}

/** The names to ask for, in order. One with fewer dots than `ndots` is tried as it stands only last. */
export function searchOrder(name: string, { search, ndots }: ResolverSettings): string[] {
  const bare = bareName(name);
  if (name.endsWith('.')) return [bare];
  const extended = search.map((domain) => `${bare}.${domain}`);
  return bare.split('.').length > ndots ? [bare, ...extended] : [...extended, bare];
}

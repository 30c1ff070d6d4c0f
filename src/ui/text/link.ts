import type { Reference } from '../../trainer/coach/pages/reference.ts';
import { accent, dim, hyperlink, underlined } from './style.ts';
import { truncate } from './width.ts';

const LEAD = 'Reference: ';

/** One row. An address that does not fit is shown by its site and its last part, and still opens in full. */
export function referenceRow({ address, site }: Reference, width: number): string {
  const room = width - LEAD.length;
  const name = new URL(address).pathname.split('/').findLast(Boolean) ?? '';
  const label = [address, `${site}/…/${name}`].find((text) => text.length <= room) ?? truncate(name, room);
  return dim(LEAD) + hyperlink(address, underlined(accent(label)));
}

import type { MenuItem } from '../components/menu.tsx';

export interface HomeEntry extends MenuItem {
  open(): void;
  /** Only for an unfinished attempt. */
  discard?(): void;
}

import type { Plan } from '../../trainer/attempt/plan.ts';
import type { MenuItem } from '../components/menu.tsx';

export interface HomeEntry extends MenuItem {
  open(): void;
  /** What `open` starts, where it starts an attempt. */
  plan?(): Plan;
  /** Only for an unfinished attempt. */
  discard?(): void;
}

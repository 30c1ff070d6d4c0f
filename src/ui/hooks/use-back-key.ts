import type { Binding } from '../input/bindings.ts';
import { useNavigation, useNavigator } from './use-services.ts';

/** The usual way out of a screen, to be given to `useKeys`. */
export function useBackKey(...moreKeys: string[]): Binding {
  const navigator = useNavigator();
  const does = useNavigation().stack.length > 1 ? 'back' : 'quit';
  return { keys: ['escape', 'ctrl-c', ...moreKeys], does, isWayOut: true, run: () => navigator.back() };
}

import { createContext, useContext, useState } from 'react';

/** How often the learner has come back to this screen. */
export const ReturnsContext = createContext(0);

/** Reads from the history when a screen opens, when the learner comes back to it, and when `refresh` is called. */
export function useFresh<Value>(read: () => Value): [value: Value, refresh: () => void] {
  const returns = useContext(ReturnsContext);
  const [held, setHeld] = useState(() => ({ returns, value: read() }));
  const refresh = (): void => setHeld({ returns, value: read() });
  if (held.returns !== returns) refresh();
  return [held.value, refresh];
}

import { useRef, useState } from 'react';

/** As `useState`, for a handler that takes several keys between two renders: `latest` gives what was last set. */
export function useLatestState<State>(
  initial: () => State,
): [state: State, setState: (state: State) => void, latest: () => State] {
  const [state, setState] = useState(initial);
  const latest = useRef(state);
  function set(next: State): void {
    latest.current = next;
    setState(next);
  }
  return [state, set, () => latest.current];
}

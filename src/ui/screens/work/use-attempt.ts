import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import type { AttemptState, LiveAttempt, TimerReading } from '../../../trainer/attempt/live-attempt.ts';
import { useNavigator } from '../../hooks/use-services.ts';

const TICK_MILLISECONDS = 250;

/** The attempt's state. A command that prints a thousand lines in one go is drawn once. */
export function useAttemptState(attempt: LiveAttempt): AttemptState {
  const subscribe = useCallback(
    (onChange: () => void) => {
      let due: NodeJS.Immediate | undefined;
      const unsubscribe = attempt.subscribe(() => {
        clearImmediate(due);
        due = setImmediate(onChange);
      });
      return () => {
        clearImmediate(due);
        unsubscribe();
      };
    },
    [attempt],
  );
  return useSyncExternalStore(subscribe, () => attempt.state());
}

/** Ticks the attempt once a second, and gives its timer as of the last tick. */
export function useTicking(attempt: LiveAttempt): TimerReading {
  const navigator = useNavigator();
  const [reading, setReading] = useState(() => attempt.timer());
  useEffect(() => {
    let tickedSecond = -1;
    const ticker = setInterval(() => {
      const next = attempt.timer();
      const isOver = next.secondsLeft !== undefined && next.secondsLeft <= 0;
      if (!isOver && Math.floor(next.seconds) === tickedSecond) return;
      tickedSecond = Math.floor(next.seconds);
      navigator.guard(() => attempt.tick());
      setReading(next);
    }, TICK_MILLISECONDS);
    return () => clearInterval(ticker);
  }, [attempt, navigator]);
  return reading;
}

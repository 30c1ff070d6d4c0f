import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { EditRequest } from '../../shell/terminal.ts';
import type { LiveAttempt } from '../../trainer/attempt/live-attempt.ts';
import { useServices } from '../hooks/use-services.ts';
import type { Picture, RunningEditor, Size } from '../host.ts';

interface RealEditor {
  /** `none` where the computer has no editor. */
  editor?: RunningEditor | 'none';
  picture?: Picture;
  notice?: string;
  setNotice(text: string | undefined): void;
}

/** Starts the learner's editor once there is room for it, and ends it when the component goes. */
export function useRealEditor(attempt: LiveAttempt, request: EditRequest, { columns, rows }: Size): RealEditor {
  const { host } = useServices();
  const [editor, setEditor] = useState<RealEditor['editor']>();
  const [picture, setPicture] = useState<Picture>();
  const [notice, setNotice] = useState<string>();
  const hasRoom = columns > 0;

  const start = useEffectEvent((signal: AbortSignal): void => {
    const running = host.edit(request, {
      signal,
      secondsLeft: attempt.timer().secondsLeft,
      isSetUpForYaml: attempt.state().mode !== 'exam',
      size: { columns, rows },
      call: (call, stopping) => attempt.callFromEditor(request, call, stopping),
      onPicture: setPicture,
      onNotice: setNotice,
    });
    setEditor(running ?? 'none');
    void running?.closed.then((result) => signal.aborted || attempt.finishEdit(result, request));
  });

  useLayoutEffect(() => {
    if (!hasRoom) return;
    const ending = new AbortController();
    start(ending.signal);
    return () => ending.abort();
  }, [hasRoom]);

  useLayoutEffect(() => {
    if (editor !== 'none') editor?.resize({ columns, rows });
  }, [editor, columns, rows]);

  return { editor, picture, notice, setNotice };
}

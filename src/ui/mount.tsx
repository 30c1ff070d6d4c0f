import { render } from 'ink';
import type { Trainer } from '../trainer/trainer.ts';
import { App } from './app.tsx';
import { Display } from './display/display.ts';
import { ServicesContext } from './hooks/use-services.ts';
import type { Host } from './host.ts';
import { FieldInput } from './input/field-input.ts';
import { Navigator } from './navigation/navigator.ts';
import type { Route } from './navigation/routes.ts';
import { visible } from './text/visible.ts';

export interface MountedApp {
  /** Resolves when the last screen has closed, with any notice that there was no screen left to show. */
  ended: Promise<string>;
  /** Closes every screen, which saves an attempt in progress. A signal handler can call it. */
  quit(): void;
}

export function mountApp(trainer: Trainer, host: Host, first: Route): MountedApp {
  const navigator = new Navigator(first);
  const display = new Display(host);
  const ink = render(
    <ServicesContext value={{ trainer, host, navigator, display }}>
      <App />
    </ServicesContext>,
    {
      // Ink's own way of drawing clears a full screen for every frame. In debug mode it hands each frame over whole.
      debug: true,
      stdout: display as unknown as NodeJS.WriteStream,
      stdin: new FieldInput() as unknown as NodeJS.ReadStream,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    },
  );
  return {
    ended: ink.waitUntilExit().then(() => visible(navigator.state().notice?.text ?? '')),
    quit(): void {
      display.stop();
      navigator.closeAll();
      ink.unmount();
    },
  };
}

import type { EditRequest } from '../../shell/terminal.ts';
import type { EditOptions } from '../../ui/host.ts';
import type { PrivateFolder } from './private-folder.ts';

/** What any vim is given where the editor is set up for YAML. */
export const VIM_FOR_YAML = 'set expandtab tabstop=2 softtabstop=2 shiftwidth=2';

/** One run of an editor, while it is being prepared. */
export interface EditSession {
  request: EditRequest;
  options: EditOptions;
  folder: PrivateFolder;
  /** False where the editor has the whole screen. */
  isInPane: boolean;
  /** Does some work every so often until the editor has ended. Looking is more portable than watching a folder. */
  every(milliseconds: number, work: () => void): void;
}

/** How to start an editor so that it works on the simulated host. */
export interface Launch {
  args: string[];
  cwd: string;
  /** Besides the trainer's own variables. */
  env: Record<string, string>;
  /** Hands in what was written just before the editor ended. */
  finish?(): Promise<void>;
}

export interface Exit {
  status: number;
  /** The name of the signal that ended it. */
  signal?: string;
}

import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { resolvePath } from '../../../shell/paths.ts';

/** An empty real folder that stands for the simulated `/`, so that vim finds no real file by a buffer's name. */
export class Mirror {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  /** The name that vim is to know a simulated path by. Windows would take a backslash in it for a separator. */
  realPathOf(simulated: string): string {
    return path.join(this.root, resolvePath('/', simulated.replaceAll(path.sep, '/')));
  }

  makeFolder(simulated: string): string {
    const real = this.realPathOf(simulated);
    mkdirSync(real, { recursive: true });
    return real;
  }

  /** A path outside the mirror was typed in full, and means the simulated one of that name. */
  simulatedPathOf(real: string): string {
    const inside = real.startsWith(this.root) ? real.slice(this.root.length) : real.slice(path.parse(real).root.length);
    return resolvePath('/', inside.replaceAll(path.sep, '/'));
  }
}

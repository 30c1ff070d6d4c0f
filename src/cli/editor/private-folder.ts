import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** The real files of one run of an editor. */
export class PrivateFolder {
  readonly path = realpathSync(mkdtempSync(path.join(tmpdir(), 'cka-trainer-')));

  /** Makes a folder in it, and gives its path. */
  folder(name: string): string {
    const folder = path.join(this.path, name);
    mkdirSync(folder, { recursive: true });
    return folder;
  }

  /** Writes a file in it, and gives its path. */
  file(name: string, content: string, mode = 0o600): string {
    const file = path.join(this.folder(path.dirname(name)), path.basename(name));
    writeFileSync(file, content, { mode });
    return file;
  }

  remove(): void {
    try {
      rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // Windows keeps a folder that a program still has open. All that was written is on the simulated disk by now.
    }
  }
}

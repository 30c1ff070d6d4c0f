// The shells of container images. They run the same interpreter, and differ in their words and in what they refuse.

export type Dialect = 'bash' | 'ash' | 'dash';

/** One shell process in a container. */
export interface Speaker {
  dialect: Dialect;
  /** Where its commands come from: `-c`, a script's file, a pipe or a person. */
  origin: 'text' | 'file' | 'pipe' | 'prompt';
  /** What it was called by, or its script. */
  name: string;
}

/** Builtins of bash that the others lack. */
const BASH_ONLY = ['declare', 'typeset', 'shopt', 'mapfile', 'readarray', 'pushd', 'popd', 'dirs', 'disown', 'builtin'];
const NOT_IN_DASH = ['source', 'let', 'history'];

export function isPosix(speaker: Speaker | undefined): boolean {
  return speaker !== undefined && speaker.dialect !== 'bash';
}

export function lacksBuiltin(speaker: Speaker | undefined, name: string): boolean {
  return isPosix(speaker) && (BASH_ONLY.includes(name) || (speaker?.dialect === 'dash' && NOT_IN_DASH.includes(name)));
}

/** The dialect of a shell's program. `sh` is the image's own. */
export function dialectOf(program: string, sh: Dialect): Dialect {
  return program === 'bash' || program === 'ash' || program === 'dash' ? program : sh;
}

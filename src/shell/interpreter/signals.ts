import { LimitExceeded } from '../../base/limits.ts';

/** Leaves the normal order of commands. It is thrown, but is no error, so programs let it pass. */
export class Signal {}

/** `exit`, or a failure under `set -e`. */
export class Exit extends Signal {
  readonly status: number;

  constructor(status: number) {
    super();
    this.status = status;
  }
}

export class Return extends Signal {
  readonly status: number;

  constructor(status: number) {
    super();
    this.status = status;
  }
}

export class LoopJump extends Signal {
  readonly kind: 'break' | 'continue';
  levels: number;

  constructor(kind: 'break' | 'continue', levels: number) {
    super();
    this.kind = kind;
    this.levels = levels;
  }
}

/** Ctrl-C. */
export class Interrupt extends Signal {}

/** The end of a container, a job or a `timeout`, named by `source` so that only it stops the signal. */
export class Kill extends Signal {
  readonly source: unknown;

  constructor(source: unknown) {
    super();
    this.source = source;
  }
}

/** A write to a pipe whose reader has ended. */
export class BrokenPipe extends Signal {}

/** A limit was passed: the whole command line ends, however deep it was. */
export class Abort extends Signal {
  readonly message: string;

  constructor(message: string) {
    super();
    this.message = message;
  }
}

/** @param what The limit that was passed, as `LimitExceeded` takes it. */
export function abortAt(what: string): Abort {
  return new Abort(new LimitExceeded(what).message);
}

/** A mistake that the shell reports under its own name, such as a bad substitution. */
export class ShellError extends Error {
  readonly status: number;

  constructor(message: string, status = 1) {
    super(message);
    this.status = status;
  }
}

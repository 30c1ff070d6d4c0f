// The statuses to which bash gives a meaning of its own.

export const SYNTAX_STATUS = 2;
export const NOT_EXECUTABLE = 126;
export const COMMAND_NOT_FOUND = 127;
export const INTERRUPTED = 130;
export const KILLED = 137;
export const TERMINATED = 143;

import { ConnectionError } from '../api/errors.ts';

/** Its message is kubectl's, and its reason is what other Go programs print. */
export class DialError extends ConnectionError {
  readonly reason: string;

  constructor(reason: string, message = `Unable to connect to the server: ${reason}`) {
    super(message);
    this.reason = reason;
  }
}

export function refused(host: string, address: string, port: number): DialError {
  return new DialError(
    `dial tcp ${address}:${port}: connect: connection refused`,
    `The connection to the server ${host}:${port} was refused - did you specify the right host or port?`,
  );
}

import { NotSimulated } from '../../base/not-simulated.ts';
import type { Listener } from './node-agent.ts';

/** Whom a connection to a port reaches. Where no known program has it, that of an unknown image may. */
export function listenerOn<Kind extends Listener>(
  listeners: readonly Kind[],
  port: number,
  protocol: string,
): Kind | undefined {
  return (
    listeners.find((each) => each.port === port && each.protocol === protocol) ??
    listeners.find(({ unknownImage }) => unknownImage !== undefined)
  );
}

export function unknownPorts(image: string): NotSimulated {
  return new NotSimulated(`the ports that the image ${image} listens on`, 'use nginx, httpd or hashicorp/http-echo');
}

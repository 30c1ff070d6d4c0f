import { connect, type OpenConnection } from './connect.ts';
import { resolve } from './dns/resolve.ts';
import type { Failure, Journey } from './network.ts';

export type DialFailure =
  { failure: 'unknown-host'; temporary: boolean; silent: boolean } | { failure: Failure; address: string };

export type Dialled = DialFailure | { failure?: undefined; address: string; connection: OpenConnection };

/** Connects to a host by its name or address. Of several addresses, the name server puts any one first. */
export function dial(journey: Journey, host: string, port: number, protocol = 'TCP'): Dialled {
  const resolution = resolve(journey, host);
  if (!resolution.addresses) return { failure: 'unknown-host', ...resolution };
  const { addresses } = resolution;
  const address = addresses[journey.network.choose(addresses.length)] ?? addresses[0];
  const connection = connect(journey, { address, port, protocol });
  return typeof connection === 'string' ? { failure: connection, address } : { address, connection };
}

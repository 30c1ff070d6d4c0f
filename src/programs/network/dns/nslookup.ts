import { NotSimulated } from '../../../base/not-simulated.ts';
import type { Lookup } from '../../../kube/network/dns/resolve.ts';
import { joinLines } from '../../../shell/bytes.ts';
import { UsageError } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import { isBusybox, type NetworkProgram } from '../client.ts';
import { isListed } from '../flags.ts';
import { askEitherWay, nslookupLine, recordType, unreachableText } from './asking.ts';
import { newNslookup, oldNslookup } from './busybox-nslookup.ts';

const LACKING_FLAGS = '-help all class d2 debug domain fail ndots port recurse search stats vc version';

function printLookup(io: Invocation, name: string, lookup: Lookup): number {
  if (lookup.failure) {
    io.out(`${unreachableText(lookup)}\n`);
    return 1;
  }
  const { server, last, replies } = lookup;
  io.out(`Server:\t\t${server}\nAddress:\t${server}#53\n\n`);
  if (last.code !== 'NOERROR') {
    // A failure on the search path says more than that the bare name does not exist.
    const failed = replies.find(({ code }) => code === 'SERVFAIL');
    const shown = failed?.name ?? (last.name.endsWith('.arpa') ? last.name : name);
    io.out(`** server can't find ${shown}: ${(failed ?? last).code}\n\n`);
    return 1;
  }
  if (!last.authoritative) io.out('Non-authoritative answer:\n');
  io.out(`${joinLines(last.records.map(nslookupLine)) || `*** Can't find ${name}: No answer\n`}\n`);
  return 0;
}

export const nslookup: NetworkProgram = async (io, context) => {
  const [name, server] = io.args.filter((arg) => !arg.startsWith('-'));
  if (!name) throw new UsageError('usage: nslookup [-type=TYPE] NAME [SERVER]');
  let type: string | undefined;
  for (const [flag = '', value = ''] of io.args.filter((arg) => arg.startsWith('-')).map((arg) => arg.split('='))) {
    if (/^-(type|q|query|querytype)$/.test(flag)) type = recordType(value);
    else if (isListed(LACKING_FLAGS, flag.replace(/^-(no)?/, '')))
      throw new NotSimulated(`nslookup ${flag}`, 'there is -type');
    else if (!/^-(timeout|retry)$/.test(flag)) throw new UsageError(`invalid option '${flag}'`);
  }
  const container = context.place.kind === 'container' ? context.place.container : undefined;
  if (isBusybox(io) && !container?.has('dig')) {
    const isOld = /busybox:1\.2[0-8]\b|busyboxplus|k8s\.(gcr\.)?io\/busybox/.test(container?.spec.image ?? '');
    return (isOld ? oldNslookup : newNslookup)(io, context, { name, type, server });
  }
  return printLookup(io, name, await askEitherWay(io, context, name, { type: type ?? 'A', server }));
};

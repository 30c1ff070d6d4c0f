import type { Program } from '../program.ts';
import { ABSENT_TOOLS } from './absent.ts';
import { AWK_TOOLS } from './awk/index.ts';
import { base64 } from './base64.ts';
import { cmp } from './cmp.ts';
import { cp, install } from './copying.ts';
import { uniq, wc } from './counting.ts';
import { date } from './date.ts';
import { EDITORS } from './editors.ts';
import { env } from './env.ts';
import { envsubst } from './envsubst.ts';
import { FILTER_TOOLS } from './filters.ts';
import { GREP_TOOLS } from './grep/index.ts';
import { head } from './head.ts';
import { jq } from './jq.ts';
import { libraryTool } from './library.ts';
import { ls } from './ls.ts';
import { mkdir, touch } from './making.ts';
import { OWNER_TOOLS } from './owners.ts';
import { paste } from './paste.ts';
import { realpath } from './realpath.ts';
import { SCREEN_TOOLS } from './screen.ts';
import { sed } from './sed/index.ts';
import { dd, truncate } from './sizing.ts';
import { sort } from './sort.ts';
import { tail } from './tail.ts';
import { WAITING_TOOLS } from './waiting.ts';
import { WALKING_TOOLS } from './walkers.ts';
import { xargs } from './xargs.ts';
import { yes } from './yes.ts';
import { yq } from './yq/command.ts';

const LIBRARY_TOOLS =
  'basename chmod column comm diff dirname expand expr file fold gunzip gzip join ln md5sum mktemp mv od printenv readlink rev rm rmdir seq sha1sum sha256sum split stat strings tac tar tree unexpand zcat';

const ALL_TOOLS: readonly Program[] = [
  ...LIBRARY_TOOLS.split(' ').map(libraryTool),
  ...ABSENT_TOOLS,
  ...AWK_TOOLS,
  ...EDITORS,
  ...FILTER_TOOLS,
  ...GREP_TOOLS,
  ...OWNER_TOOLS,
  ...SCREEN_TOOLS,
  ...WAITING_TOOLS,
  ...WALKING_TOOLS,
  base64,
  cmp,
  cp,
  date,
  dd,
  env,
  envsubst,
  head,
  install,
  jq,
  ls,
  mkdir,
  paste,
  realpath,
  sed,
  sort,
  tail,
  touch,
  truncate,
  uniq,
  wc,
  xargs,
  yes,
  yq,
];

/** The tools that every shell has, by name. */
export const TOOLS: ReadonlyMap<string, Program> = new Map(ALL_TOOLS.map((tool) => [tool.name, tool]));

import type { Program } from '../program.ts';
import { ABSENT_TOOLS } from './absent.ts';
import { AWK_TOOLS } from './awk/index.ts';
import { base64 } from './base64.ts';
import { CHECKSUM_TOOLS } from './checksums.ts';
import { cmp } from './cmp.ts';
import { cp, install } from './copying.ts';
import { uniq, wc } from './counting.ts';
import { cut } from './cut.ts';
import { date } from './date.ts';
import { diff } from './diff/index.ts';
import { EDITORS } from './editors.ts';
import { env, envsubst } from './environment.ts';
import { FILE_TOOLS } from './file-tools.ts';
import { find } from './find/index.ts';
import { GREP_TOOLS } from './grep/index.ts';
import { head } from './head.ts';
import { jq } from './jq.ts';
import { LAYOUT_TOOLS } from './layout.ts';
import { ls } from './ls.ts';
import { mkdir, touch } from './making.ts';
import { NAME_TOOLS } from './names.ts';
import { od } from './od.ts';
import { OWNER_TOOLS } from './owners.ts';
import { PAIRING_TOOLS } from './pairing.ts';
import { PASSING_TOOLS } from './passing.ts';
import { paste } from './paste.ts';
import { SCREEN_TOOLS } from './screen.ts';
import { sed } from './sed/index.ts';
import { seq } from './seq.ts';
import { dd, truncate } from './sizing.ts';
import { sort } from './sort.ts';
import { stat } from './stat.ts';
import { tail } from './tail.ts';
import { tr } from './tr.ts';
import { WAITING_TOOLS } from './waiting.ts';
import { xargs } from './xargs.ts';
import { yes } from './yes.ts';
import { yq } from './yq/command.ts';

const ALL_TOOLS: readonly Program[] = [
  ...ABSENT_TOOLS,
  ...AWK_TOOLS,
  ...CHECKSUM_TOOLS,
  ...EDITORS,
  ...FILE_TOOLS,
  ...GREP_TOOLS,
  ...LAYOUT_TOOLS,
  ...NAME_TOOLS,
  ...OWNER_TOOLS,
  ...PAIRING_TOOLS,
  ...PASSING_TOOLS,
  ...SCREEN_TOOLS,
  ...WAITING_TOOLS,
  base64,
  cmp,
  cp,
  cut,
  date,
  dd,
  diff,
  env,
  envsubst,
  find,
  head,
  install,
  jq,
  ls,
  mkdir,
  od,
  paste,
  sed,
  seq,
  sort,
  stat,
  tail,
  touch,
  tr,
  truncate,
  uniq,
  wc,
  xargs,
  yes,
  yq,
];

/** The tools that every shell has, by name. */
export const TOOLS: ReadonlyMap<string, Program> = new Map(ALL_TOOLS.map((tool) => [tool.name, tool]));

import type { Program } from '../program.ts';
import { ABSENT_TOOLS } from './absent.ts';
import { ADAPTED_TOOLS } from './adapted.ts';
import { date } from './date.ts';
import { EDITORS } from './editors.ts';
import { FILTER_TOOLS } from './filters.ts';
import { jq, yq } from './jq.ts';
import { libraryTool } from './library.ts';
import { LINE_TOOLS } from './lines.ts';
import { ls } from './ls.ts';
import { MAKING_TOOLS } from './making.ts';
import { OWNER_TOOLS } from './owners.ts';
import { SCREEN_TOOLS } from './screen.ts';
import { sort } from './sort.ts';
import { tail } from './tail.ts';
import { WAITING_TOOLS } from './waiting.ts';
import { xargs } from './xargs.ts';

const LIBRARY_TOOLS =
  'basename chmod column comm diff dirname du expand expr file find fold gunzip gzip join ln md5sum mktemp mv od printenv readlink rev rm rmdir seq sha1sum sha256sum split stat strings tac tar tree unexpand zcat';

const ALL_TOOLS: readonly Program[] = [
  ...LIBRARY_TOOLS.split(' ').map(libraryTool),
  ...ABSENT_TOOLS,
  ...ADAPTED_TOOLS,
  ...EDITORS,
  ...FILTER_TOOLS,
  ...LINE_TOOLS,
  ...MAKING_TOOLS,
  ...OWNER_TOOLS,
  ...SCREEN_TOOLS,
  ...WAITING_TOOLS,
  date,
  jq,
  ls,
  sort,
  tail,
  xargs,
  yq,
];

/** The tools that every shell has, by name. */
export const TOOLS: ReadonlyMap<string, Program> = new Map(ALL_TOOLS.map((tool) => [tool.name, tool]));

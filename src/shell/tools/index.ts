import type { Program } from '../program.ts';
import { libraryTool } from './library.ts';
import { WAITING_TOOLS } from './waiting.ts';

const LIBRARY_TOOLS =
  'awk base64 basename cat chmod column comm cp cut date diff dirname du egrep env expand expr fgrep file find fold grep gunzip gzip head join jq ln ls md5sum mkdir mktemp mv nl od paste printenv readlink rev rm rmdir sed seq sha1sum sha256sum sort split stat strings tac tail tar tee touch tr tree unexpand uniq wc xargs yq zcat';

/** The tools that every shell has, by name. */
export const TOOLS: ReadonlyMap<string, Program> = new Map(
  [...LIBRARY_TOOLS.split(' ').map(libraryTool), ...WAITING_TOOLS].map((tool) => [tool.name, tool]),
);

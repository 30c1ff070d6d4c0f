// A question can write the simulated ~/.vimrc and ~/.nanorc. So a real editor gets only settings that are put together
// anew from known words, and that run nothing and name no file.
import { printable } from '../../base/text.ts';

export interface Settings {
  kept: string[];
  /** Names the lines that were left out, wholly or from some word on. */
  notice?: string;
}

/** What may be passed on of one line. */
type LineFilter = (line: string) => { kept?: string; isWhole: boolean };

const anyOf = (names: string): string => `(?:${names.trim().split(/\s+/).join('|')})`;

const VIM_SWITCHES = anyOf(`
  autoindent ai smartindent si cindent cin copyindent ci expandtab et smarttab sta shiftround sr paste
  number nu relativenumber rnu ruler ru cursorline cul cursorcolumn cuc list wrap linebreak lbr breakindent bri
  hlsearch hls incsearch is ignorecase ic smartcase scs wrapscan ws showmatch sm showcmd sc showmode smd
  hidden hid wildmenu wmnu foldenable fen splitbelow sb splitright spr startofline sol confirm cf
  errorbells eb visualbell vb ttyfast tf lazyredraw lz`);
const VIM_NUMBERS = anyOf(`
  tabstop ts softtabstop sts shiftwidth sw textwidth tw scrolloff so sidescrolloff siso numberwidth nuw
  laststatus ls history hi foldlevel fdl foldlevelstart fdls timeoutlen tm ttimeoutlen ttm`);
const VIM_SETTINGS = [
  `(?:no|inv)?${VIM_SWITCHES}!?`,
  `${VIM_NUMBERS}[=:]-?\\d{1,4}`,
  `${anyOf('backspace bs colorcolumn cc background bg whichwrap ww')}[+-]?=[a-z\\d,+<>[\\]]*`,
  `${anyOf('listchars lcs')}\\+?=[a-z:,.<>$_+~·»«¬→␣•-]*`,
  `${anyOf('foldmethod fdm')}=(?:indent|manual|marker)`,
  `${anyOf('pastetoggle pt')}=<F\\d{1,2}>`,
  // These only say what holds already.
  anyOf('nocompatible nocp nomodeline noml noswapfile noswf nobackup nobk mouse= encoding=utf-?8 enc=utf-?8'),
];
const VIM_SETTING = new RegExp(`^(?:${VIM_SETTINGS.join('|')})$`);
const VIM_SET = /^((?:au(?:tocmd)? File[Tt]ype [a-z,]+ )?(?:set?|setl(?:ocal)?)) (.*)$/;
const VIM_COMMANDS = [
  /^syn(?:tax)? (?:on|off|enable)$/,
  /^filetype(?: plugin| indent)* (?:on|off)$/,
  /^colo(?:rscheme)? [a-z]+$/,
  /^(?:source \$VIMRUNTIME\/|runtime )defaults\.vim$/,
];
const NANO_SWITCHES = anyOf(`
  autoindent tabstospaces linenumbers constantshow softwrap nowrap nohelp smarthome casesensitive indicator`);
const NANO_SETTING = new RegExp(`^(?:(?:un)?set ${NANO_SWITCHES}|set (?:tabsize|guidestripe) [1-9]\\d?)$`);

const vimLine: LineFilter = (line) => {
  const command = line.replace(/^:+ ?/, '').replace(/(^| )".*/, '');
  if (command === '') return { isWhole: true };
  if (VIM_COMMANDS.some((safe) => safe.test(command))) return { kept: command, isWhole: true };
  const [, head, rest = ''] = VIM_SET.exec(command) ?? [];
  const words = rest.split(' ');
  const firstUnsafe = words.findIndex((word) => !VIM_SETTING.test(word));
  const safe = firstUnsafe < 0 ? words : words.slice(0, firstUnsafe);
  return { kept: safe.length > 0 ? `${head} ${safe.join(' ')}` : undefined, isWhole: firstUnsafe < 0 };
};

const nanoLine: LineFilter = (line) =>
  NANO_SETTING.test(line) ? { kept: line, isWhole: true } : { isWhole: line === '' || line.startsWith('#') };

function filterLines(source: string, text: string, filter: LineFilter): Settings {
  const lines = text.split('\n').map((line, index) => {
    const tidy = line.trim().replace(/\s+/g, ' ');
    return { number: index + 1, tidy, ...filter(tidy) };
  });
  const leftOut = lines.filter(({ isWhole }) => !isWhole);
  const numbers = leftOut.map(({ number }) => number).join(', ');
  const texts = printable(leftOut.map(({ tidy }) => tidy).join('; '));
  return {
    kept: lines.flatMap(({ kept }) => kept ?? []),
    notice: numbers ? `${source}: left out ${leftOut.length > 1 ? 'lines' : 'line'} ${numbers} (${texts})` : undefined,
  };
}

export function safeVimSettings(source: string, text: string): Settings {
  return filterLines(source, text, vimLine);
}

export function safeNanoSettings(source: string, text: string): Settings {
  return filterLines(source, text, nanoLine);
}

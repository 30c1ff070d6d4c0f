// Line by line, since pages and transcripts are full of fragments and mistakes that a parser would refuse.
import { linesOf } from '../../shell/bytes.ts';
import { accent, bold, dim, good } from './style.ts';
import { visible, visibleOutput } from './visible.ts';

const YAML_KEY = /^(\s*(?:- +)*)([\w./-]+):(?=\s|$)/;
const QUOTED_OR_COMMENT = /(?<![\w\\])(?:"(?:\\.|[^"\\])*"|'[^']*')|(?<!\S)#.*/g;
const SHELL_TOKEN = /(?<!\S)#.*|\|\|?|&&|;|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s|;&])+/g;
const SEPARATOR = /^(\|\|?|&&|;)$/;
const HEREDOC = /(?<!<)<<-?\s*['"\\]?(\w+)/;
/** Words that a command's name follows. */
const LEADS = /^(sudo|do|then|else|time|\w+=.*)$/;

function withValuesStyled(text: string): string {
  return text.replace(QUOTED_OR_COMMENT, (found) => (found.startsWith('#') ? dim(found) : good(found)));
}

/** Takes a line that has been made `visible`. */
export function yamlLine(line: string): string {
  const [start = '', indent = '', key] = YAML_KEY.exec(line) ?? [];
  return (key === undefined ? '' : `${indent}${accent(key)}:`) + withValuesStyled(line.slice(start.length));
}

/** Takes a line that has been made `visible`. */
function commandLine(line: string, isContinued = false): string {
  let isName = !isContinued;
  return line.replace(SHELL_TOKEN, (token) => {
    const wasName = isName;
    isName = SEPARATOR.test(token) || (isName && LEADS.test(token));
    if (token.startsWith('#')) return dim(token);
    if (SEPARATOR.test(token)) return token;
    if (wasName) return bold(token);
    return withValuesStyled(token).replace(/^--?[a-zA-Z][\w-]*/, accent);
  });
}

/** The lines of some commands. What a heredoc holds is nearly always a manifest. */
export function scriptLines(script: string): string[] {
  let heredocEnd: string | undefined;
  return linesOf(script)
    .map(visible)
    .map((line, index, lines) => {
      if (heredocEnd === undefined) {
        heredocEnd = HEREDOC.exec(line)?.[1];
        return commandLine(line, lines[index - 1]?.endsWith('\\'));
      }
      if (line.trim() === heredocEnd) heredocEnd = undefined;
      return yamlLine(line);
    });
}

/** The lines of a code block. One that names no language is YAML if it starts with a key. */
export function codeLines(code: string, language = ''): string[] {
  if (/^(sh|bash|shell)$/.test(language)) return scriptLines(code);
  const isYaml = /^ya?ml$/.test(language) || (language === '' && YAML_KEY.test(code));
  return linesOf(code)
    .map(visible)
    .map(isYaml ? yamlLine : accent);
}

/** Coloured as Ubuntu colours its own. */
export function styledPrompt(prompt: string): string {
  const [, login, folder, sign] = /^(\S+@[^\s:]+):(.*)([$#] )$/.exec(prompt) ?? [];
  if (login === undefined || folder === undefined) return visibleOutput(prompt);
  return `${bold(good(visible(login)))}:${bold(accent(visible(folder)))}${sign}`;
}

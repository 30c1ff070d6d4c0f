export const ESC = '\u001b';
export const RESET = `${ESC}[0m`;

/** Matches a "select graphic rendition" sequence. Beside `hyperlink`, it is the only escape that a drawn row may hold. */
export const SGR = new RegExp(`${ESC}\\[([0-9;]*)m`, 'g');

const BELL = '\u0007';
const LINK = new RegExp(`${ESC}\\]8;;[^${BELL}]*${BELL}`, 'g');

export type Style = (text: string) => string;

function style(open: number, close: number): Style {
  return (text) => (text === '' ? '' : `${ESC}[${open}m${text}${ESC}[${close}m`);
}

export const bold = style(1, 22);
export const dim = style(2, 22);
export const underlined = style(4, 24);
export const title: Style = (text) => bold(underlined(text));
export const inverse = style(7, 27);
export const bad = style(31, 39);
export const good = style(32, 39);
export const caution = style(33, 39);
export const accent = style(36, 39);

/** Black on yellow, which stands out on a light background too, where yellow letters do not. Bold without colour. */
export const alert: Style = (text) => bold(style(30, 39)(style(43, 49)(text)));

/** A link that the terminal opens in a browser (OSC 8). The label must fit its row, since it cannot be broken. */
export function hyperlink(address: string, label: string): string {
  return `${ESC}]8;;${address}${BELL}${label}${ESC}]8;;${BELL}`;
}

export function plain(text: string): string {
  return text.includes(ESC) ? text.replace(SGR, '').replace(LINK, '') : text;
}

/** Splits the parameters of a sequence into attributes, keeping `38;5;N` and `38;2;R;G;B` whole. */
export function attributesOf(parameters: string): string[] {
  return parameters.match(/[345]8;5;\d*|[345]8;2;\d*;\d*;\d*|\d+/g) ?? ['0'];
}

export function isColor(attribute: string): boolean {
  const code = Number.parseInt(attribute, 10);
  return (code >= 30 && code <= 49) || (code >= 90 && code <= 107);
}

/** For NO_COLOR. Bold, dim and inverse are not colour, and stay. */
export function withoutColor(text: string): string {
  return text.replace(SGR, (_, parameters: string) => {
    const kept = attributesOf(parameters).filter((attribute) => !isColor(attribute));
    return kept.length === 0 ? '' : `${ESC}[${kept.join(';')}m`;
  });
}

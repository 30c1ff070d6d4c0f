export interface Row {
  what: string;
  /** With its unit. */
  measured: string;
  ratio?: string;
  target: string;
  /** Absent where the row was skipped. */
  holds?: boolean;
}

export const figure = (value: number): string => String(Number(value.toPrecision(value < 100 ? 2 : 3)));

export function markdownTable(rows: readonly Row[]): string {
  const verdictOf = ({ holds }: Row): string => (holds === undefined ? '' : holds ? 'yes' : '**no**');
  const lines = rows.map((row) => [row.what, row.measured, row.ratio ?? '', row.target, verdictOf(row)].join(' | '));
  const head = ['| What | Measured | Ratio | Target | Holds |', '|---|---|---|---|---|'];
  return [...head, ...lines.map((line) => `| ${line} |`)].join('\n');
}

export type Variable = { kind: 'variable'; name: string };
export type Target =
  Variable | { kind: 'field'; index: Expression } | { kind: 'element'; name: string; keys: Expression[] };

export type Expression =
  | Target
  | { kind: 'constant'; value: number | string }
  | { kind: 'regex'; source: string }
  /** In parentheses. More than one is a list for `print` or `in`. */
  | { kind: 'group'; items: Expression[] }
  | { kind: 'unary'; operator: string; operand: Expression }
  /** The empty operator joins two texts. */
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'choice'; condition: Expression; yes: Expression; no: Expression }
  | { kind: 'assign'; operator: string; target: Target; value: Expression }
  | { kind: 'step'; target: Target; by: number; givesOld: boolean }
  | { kind: 'in'; keys: Expression[]; name: string }
  | { kind: 'call'; name: string; args: Expression[] }
  | { kind: 'builtin'; name: string; args: Expression[] }
  | { kind: 'getline'; target: Target | undefined; file?: Expression; command?: Expression };

export type Statement =
  | { kind: 'expression'; expression: Expression }
  | { kind: 'print'; isFormatted: boolean; args: Expression[]; redirection?: { operator: string; to: Expression } }
  | { kind: 'block'; body: Statement[] }
  | { kind: 'if'; condition: Expression; yes: Statement; no: Statement | undefined }
  | {
      kind: 'loop';
      condition?: Expression | undefined;
      step?: Expression | undefined;
      body: Statement;
      runsFirst?: boolean;
    }
  | { kind: 'each'; variable: Variable; name: string; body: Statement }
  | { kind: 'delete'; name: string; keys: Expression[] | undefined }
  | { kind: 'exit' | 'return'; value: Expression | undefined }
  | { kind: 'break' | 'continue' | 'next' | 'nextfile' };

export interface Rule {
  from?: Expression | undefined;
  to?: Expression | undefined;
  action: Statement;
}

export interface AwkProgram {
  begin: Statement[];
  rules: Rule[];
  end: Statement[];
  functions: Map<string, { parameters: string[]; body: Statement }>;
}

export function isTarget(node: Expression): node is Target {
  return node.kind === 'variable' || node.kind === 'field' || node.kind === 'element';
}

/** The least and the most arguments of each built-in function. */
export const ARGUMENT_COUNTS = new Map<string, readonly [number, number]>([
  ...'int sqrt exp log sin cos tolower toupper system close mktime'.split(' ').map((name) => [name, [1, 1]] as const),
  ...'index match atan2'.split(' ').map((name) => [name, [2, 2]] as const),
  ...'substr split sub gsub'.split(' ').map((name) => [name, [2, 3]] as const),
  ...'length srand fflush'.split(' ').map((name) => [name, [0, 1]] as const),
  ...'rand systime'.split(' ').map((name) => [name, [0, 0]] as const),
  ['strftime', [0, 3]],
  ['sprintf', [1, 255]],
]);

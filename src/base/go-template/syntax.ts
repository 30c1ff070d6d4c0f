import { goQuote } from '../go-format.ts';
import type { Source } from './error.ts';

interface Located {
  position: number;
}

export interface Pipeline extends Located {
  type: 'pipeline';
  variables: string[];
  /** `=` in place of `:=`. */
  assigns: boolean;
  commands: Command[];
}

export interface Command extends Located {
  type: 'command';
  operands: [Operand, ...Operand[]];
}

export type Operand =
  | Pipeline
  | (Located & { type: 'dot' })
  | (Located & { type: 'literal'; text: string; value: unknown })
  | (Located & { type: 'function' | 'variable'; name: string })
  /** `.a.b`, `$x.a` or `(f).a`. */
  | (Located & { type: 'fields'; of: Operand; names: string[] });

export interface Branch {
  type: 'if' | 'with' | 'range';
  pipeline: Pipeline;
  body: Statement[];
  otherwise: Statement[];
}

export interface TemplateCall extends Located {
  type: 'template';
  name: string;
  pipeline: Pipeline | undefined;
}

export type Statement =
  { type: 'text'; text: string } | { type: 'break' | 'continue' } | Pipeline | Branch | TemplateCall;

export interface Definition {
  name: string;
  source: Source;
  body: Statement[];
}

export type Expression = Operand | Command | TemplateCall;

function nested(operand: Operand): string {
  return operand.type === 'pipeline' ? `(${spell(operand)})` : spell(operand);
}

/** As Go shows a piece of a template in an error. */
export function spell(node: Expression): string {
  switch (node.type) {
    case 'dot':
      return '.';
    case 'literal':
      return node.text;
    case 'function':
    case 'variable':
      return node.name;
    case 'fields':
      return [node.of.type === 'dot' ? '' : nested(node.of), ...node.names].join('.');
    case 'command':
      return node.operands.map(nested).join(' ');
    case 'template':
      return `{{template ${goQuote(node.name)}${node.pipeline ? ` ${spell(node.pipeline)}` : ''}}}`;
    case 'pipeline': {
      const target = node.variables.length > 0 ? `${node.variables.join(', ')} ${node.assigns ? '=' : ':='} ` : '';
      return target + node.commands.map(spell).join(' | ');
    }
  }
}

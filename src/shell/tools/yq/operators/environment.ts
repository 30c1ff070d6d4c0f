// Variables and files of the simulated host.

import { getKey } from '../../../../base/json.ts';
import { NotSimulated } from '../../../../base/not-simulated.ts';
import { FileError } from '../../../files.ts';
import { YqError } from '../error.ts';
import {
  bare,
  type Context,
  call,
  chaining,
  each,
  inspect,
  type Operator,
  type Run,
  replacing,
} from '../expression.ts';
import { decode, type FormatName } from '../formats/index.ts';
import { listOf, type Node, nullNode, stringNode } from '../node.ts';
import { subjectOf } from './regular-expressions.ts';

const variable: Run = ({ session }, { text }) => {
  const name = text.slice(text.indexOf('(') + 1, -1);
  const value = getKey(session.io.env, name) ?? '';
  if (text.startsWith('str')) return [stringNode(value)];
  if (value === '') throw new YqError(`value for env variable '${name}' not provided in env()`);
  return decode('yaml', value).slice(0, 1);
};

function expansion({ session }: Context, written: string): string {
  const [, name = '', colon, operator, fallback = ''] = /^(\w*)(?:(:?)([-=+])(.*))?$/s.exec(written) ?? [];
  if (name === '') throw new NotSimulated(`\${${written}} in envsubst`, 'use ${NAME} or ${NAME:-default}');
  const value = getKey(session.io.env, name);
  const isSet = colon ? Boolean(value) : value !== undefined;
  if (operator === '+') return isSet ? fallback : '';
  return isSet ? (value ?? '') : fallback;
}

const substituteVariables = replacing((node, context) =>
  stringNode(
    subjectOf(node, 'substitute').replace(/\$(?:\$|(\w+)|\{([^}]*)\})/g, (whole, plain?: string, braced?: string) =>
      whole === '$$' ? '$' : expansion(context, plain ?? braced ?? ''),
    ),
  ),
);

function loading(read: (text: string) => Node): Run {
  return each((node, context, { right }) => {
    const [name] = inspect(context, node, right);
    if (!name) throw new YqError('filename expression returned nil');
    try {
      const text = context.session.io.files.read(name.value);
      context.session.spend(text.length >> 2);
      return read(text);
    } catch (error) {
      if (!(error instanceof YqError || error instanceof FileError)) throw error;
      throw new YqError(`failed to load ${name.value}: ${error.message}`);
    }
  });
}

/** Several documents make a list. */
function loadingAs(format: FormatName): Run {
  return loading((text) => {
    const documents = decode(format, text);
    return documents.length > 1 ? listOf(documents) : (documents[0] ?? nullNode(''));
  });
}

export const ENVIRONMENT_OPERATORS: readonly Operator[] = [
  chaining(bare(/(str)?env\([^)]+\)/, variable)),
  bare(/envsubst/, substituteVariables),
  chaining(call(/load/, loadingAs('yaml'))),
  chaining(call(/load_?props/, loadingAs('props'))),
  chaining(call(/load_?base64/, loadingAs('base64'))),
  call(/load_?str|str_?load/, loading(stringNode)),
];

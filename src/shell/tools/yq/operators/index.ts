import { NotSimulated } from '../../../../base/not-simulated.ts';
import { bare, call, type Operator, type Run } from '../expression.ts';
import { ALIAS_OPERATORS } from './aliases.ts';
import { ARITHMETIC_OPERATORS } from './arithmetic.ts';
import { ASSIGNMENT_OPERATORS } from './assignment.ts';
import { ATTRIBUTE_OPERATORS } from './attributes.ts';
import { COMPARISON_OPERATORS } from './comparison.ts';
import { CONSTRUCTION_OPERATORS } from './construction.ts';
import { ENCODING_OPERATORS } from './encoding.ts';
import { ENVIRONMENT_OPERATORS } from './environment.ts';
import { FLOW_OPERATORS } from './flow.ts';
import { LIST_OPERATORS } from './lists.ts';
import { LOGIC_OPERATORS } from './logic.ts';
import { MAP_OPERATORS } from './maps.ts';
import { PATH_OPERATORS } from './paths.ts';
import { PLACE_OPERATORS } from './places.ts';
import { REGEX_OPERATORS } from './regular-expressions.ts';
import { STRING_OPERATORS } from './strings.ts';
import { TIME_OPERATORS } from './times.ts';

const notSimulated: Run = (_context, { text }) => {
  throw new NotSimulated(`the operator ${text}`, 'use another way to the same result');
};

export const OPERATORS: readonly Operator[] = [
  ...ALIAS_OPERATORS,
  ...ARITHMETIC_OPERATORS,
  ...ASSIGNMENT_OPERATORS,
  ...ATTRIBUTE_OPERATORS,
  ...COMPARISON_OPERATORS,
  ...CONSTRUCTION_OPERATORS,
  ...ENCODING_OPERATORS,
  ...ENVIRONMENT_OPERATORS,
  ...FLOW_OPERATORS,
  ...LIST_OPERATORS,
  ...LOGIC_OPERATORS,
  ...MAP_OPERATORS,
  ...PATH_OPERATORS,
  ...PLACE_OPERATORS,
  ...REGEX_OPERATORS,
  ...STRING_OPERATORS,
  ...TIME_OPERATORS,
  bare(/to_?xml(\(\d+\))?|from_?xml|@xmld?|pivot|envsubst\((ne|nu|ff| |,)+\)/, notSimulated),
  call(/load_?xml|xml_?load|with_dtf|system/, notSimulated),
];

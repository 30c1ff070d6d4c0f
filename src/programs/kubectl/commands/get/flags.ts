import { type FlagValues, flag } from '../../../command-line/flags.ts';
import {
  ALL_NAMESPACES_FLAGS,
  CHUNK_FLAGS,
  FIELD_SELECTOR_FLAGS,
  FILE_FLAGS,
  PRINT_FLAGS,
  SELECTOR_FLAGS,
  SUBRESOURCE_FLAGS,
} from '../../flags.ts';
import { outputFormats } from '../../printers/printer.ts';

export const GET_FLAGS = {
  ...FILE_FLAGS,
  ...SELECTOR_FLAGS,
  ...FIELD_SELECTOR_FLAGS,
  ...ALL_NAMESPACES_FLAGS,
  ...PRINT_FLAGS,
  ...CHUNK_FLAGS,
  ...SUBRESOURCE_FLAGS,
  output: flag.string('Print in this format, such as wide, yaml, json, name, jsonpath=... or custom-columns=....', {
    short: 'o',
    values: outputFormats(true),
  }),
  ignoreNotFound: flag.bool('Say nothing of an object that does not exist.'),
  labelColumns: flag.stringSlice('Add a column for each of these labels.', { short: 'L' }),
  noHeaders: flag.bool('Leave out the first line of a table.'),
  outputWatchEvents: flag.bool('Say what happened to each object of a watch.'),
  raw: flag.string('Ask the API server for this path, such as /readyz.'),
  serverPrint: flag.bool("Let the server choose a table's columns; without it there are only name and age.", {
    default: true,
  }),
  showKind: flag.bool('Put the kind before each name.'),
  showLabels: flag.bool('Add a column with all the labels.'),
  sortBy: flag.string('Order by this field, such as .metadata.creationTimestamp.'),
  watch: flag.bool('Go on to print each change, until Ctrl-C.', { short: 'w' }),
  watchOnly: flag.bool('Print each change, without listing first.'),
};

export type GetFlags = FlagValues<typeof GET_FLAGS>;

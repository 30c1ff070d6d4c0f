import type { Builtin } from '../interpreter/context.ts';
import { DECLARATION_BUILTINS } from './declarations.ts';
import { FLOW_BUILTINS } from './flow.ts';
import { FOLDER_BUILTINS } from './folders.ts';
import { INPUT_OUTPUT_BUILTINS } from './input-output.ts';
import { JOB_BUILTINS } from './job-control.ts';
import { LOOKUP_BUILTINS } from './lookup.ts';
import { SETTING_BUILTINS } from './settings.ts';
import { TEST_BUILTINS } from './test.ts';

export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  [
    DECLARATION_BUILTINS,
    FLOW_BUILTINS,
    FOLDER_BUILTINS,
    INPUT_OUTPUT_BUILTINS,
    JOB_BUILTINS,
    LOOKUP_BUILTINS,
    SETTING_BUILTINS,
    TEST_BUILTINS,
  ].flatMap((group) => Object.entries(group)),
);

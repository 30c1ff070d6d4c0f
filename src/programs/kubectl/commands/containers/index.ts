import type { KubectlCommand } from '../../session.ts';
import { attach } from './attach.ts';
import { cp } from './cp.ts';
import { debug } from './debug/debug.ts';
import { exec } from './exec.ts';
import { logs } from './logs.ts';

export const CONTAINER_COMMANDS: readonly KubectlCommand[] = [logs, attach, exec, cp, debug];

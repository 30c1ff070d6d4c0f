// Tools that work with the exported variables.

import { getKey } from '../../base/json.ts';
import { shellQuote } from '../quote.ts';
import { defineTool } from './tool.ts';

export const env = defineTool('env', {
  options: 'i|ignore-environment u|unset=',
  stopAtOperand: true,
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const variables = new Map(options.has('i') ? [] : Object.entries(io.env));
    for (const name of options.values('u')) variables.delete(name);
    const command = [...options.operands];
    while (command[0]?.includes('=')) {
      const [name = '', value = ''] = command.shift()?.split(/=(.*)/s) ?? [];
      variables.set(name, value);
    }
    if (command.length === 0) tool.printLines([...variables].map(([name, value]) => `${name}=${value}`));
    else tool.status = await io.run(shellQuote(command), { env: Object.fromEntries(variables) });
  },
});

export const envsubst = defineTool('envsubst', {
  options: '',
  async run({ io, options }): Promise<void> {
    const variable = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;
    const listed = options.operands[0]?.match(/\w+/g);
    const substitute = (written: string, bare = '', braced = ''): string => {
      const name = bare || braced;
      if (listed && !listed.includes(name)) return written;
      return getKey(io.env, name) ?? '';
    };
    io.out((await io.stdin.read()).replace(variable, substitute));
  },
});

import { getKey } from '../../base/json.ts';
import { defineTool } from './tool.ts';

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

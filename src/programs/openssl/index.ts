import { NotSimulated } from '../../base/not-simulated.ts';
import { joinLines } from '../../shell/bytes.ts';
import type { Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';
import { type OpensslCommand, OpensslError, Words } from './command.ts';
import { ENCODING_COMMANDS } from './encodings.ts';
import { genpkey, genrsa, rsa } from './keys.ts';
import { req } from './req.ts';
import { verify } from './verify.ts';
import { x509 } from './x509.ts';

const version: OpensslCommand = {
  name: 'version',
  summary: 'Print the version',
  example: 'openssl version',
  run({ invocation }): number {
    invocation.out('OpenSSL 3.0.13 30 Jan 2024 (Library: OpenSSL 3.0.13 30 Jan 2024)\n');
    return 0;
  },
};

const COMMANDS: readonly OpensslCommand[] = [genrsa, genpkey, rsa, req, x509, verify, ...ENCODING_COMMANDS, version];

const isHelp = (word: string): boolean => /^(--?h(elp)?|help)$/.test(word);

const optionsOf = ({ switches = [], valued = [] }: OpensslCommand): string[] =>
  [...valued, ...switches].map((name) => `-${name}`);

function helpOf(command: OpensslCommand): string {
  const { summary, example, switches = [], valued = [] } = command;
  const options = [...valued.map((name) => `-${name} VALUE`), ...switches.map((name) => `-${name}`)];
  return joinLines([
    `${summary}.`,
    '',
    'Example:',
    `  ${example}`,
    '',
    'Options:',
    ...options.map((option) => `  ${option}`),
  ]);
}

export function createOpenssl({ random }: ProgramContext): Program {
  return {
    name: 'openssl',
    async run(invocation): Promise<number> {
      const [name = 'help', ...args] = invocation.args;
      const command = COMMANDS.find((candidate) => candidate.name === name);
      if (isHelp(name)) invocation.out(joinLines(COMMANDS.map((known) => `${known.name.padEnd(9)}${known.summary}`)));
      else if (!command) throw new NotSimulated(`openssl ${name}`, '`openssl help` lists the commands that are');
      else if (args.some(isHelp)) invocation.out(helpOf(command));
      else {
        try {
          return await command.run({ invocation, words: new Words(command, args), random });
        } catch (error) {
          if (!(error instanceof OpensslError)) throw error;
          invocation.err(`${error.message}\n`);
          return 1;
        }
      }
      return 0;
    },
    complete({ args, word }): string[] | undefined {
      if (args.length === 0) return COMMANDS.map(({ name }) => name);
      const command = COMMANDS.find(({ name }) => name === args[0]);
      return command && word.startsWith('-') ? optionsOf(command) : undefined;
    },
  };
}

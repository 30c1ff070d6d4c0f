import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { flagsOf } from '../../../src/programs/command-line/command.ts';
import { findCommand } from '../../../src/programs/command-line/find-command.ts';
import { kubectlIn } from '../../../src/programs/kubectl/index.ts';
import { RECORDED_RELEASE } from '../../../src/releases/index.ts';
import { openSandbox } from '../../support/world.ts';
import surface from './surface.json' with { type: 'json' };

const KUBECTL = kubectlIn(RECORDED_RELEASE);
const commands = Object.entries(surface).map(([line, realFlags]) => ({
  line,
  realFlags,
  ...findCommand(KUBECTL, line.split(' ').filter(Boolean)),
}));
const simulated = commands.filter(({ command }) => !command.notSimulated);
const SAMPLES = { int: '7', duration: '7s', string: 'x', stringSlice: 'x', stringArray: 'x' };

describe("the real kubectl's commands and flags", () => {
  test('every command is known, and has help or says that it is not simulated', async () => {
    const { run } = await openSandbox();
    const wrong = [];
    for (const { line, command, words } of commands) {
      const { stdout, stderr } = await run(`kubectl ${line} --help`);
      const isRight = command.notSimulated
        ? stderr.startsWith('not simulated: ')
        : words.length === 0 && stdout.includes(`Usage:\n  kubectl ${line}`);
      if (!isRight) wrong.push(line);
    }
    expect(wrong).toEqual([]);
  });

  test('every flag is known, with its type and its shorthand', () => {
    const missing = simulated.flatMap(({ line, path, realFlags }) => {
      const ours = flagsOf(path).map(({ name, type, short }) =>
        `${name} ${type.replace(/^string.+/, 'list')} ${short ?? ''}`.trim(),
      );
      return realFlags.filter((each) => !ours.includes(each)).map((each) => `${line}: ${each}`);
    });
    expect(missing).toEqual([]);
  });

  test('a flag that is not simulated says so', async () => {
    const { run } = await openSandbox();
    const silent = [];
    for (const { line, command, path } of simulated.filter(({ command }) => command.run)) {
      const lacking = flagsOf(path).filter(
        ({ notSimulated, owner }) => notSimulated && (owner !== KUBECTL || command.name === 'get'),
      );
      for (const { name, type, default: usual } of lacking) {
        const { stderr } = await run(`kubectl ${line} --${name}=${type === 'bool' ? !usual : SAMPLES[type]}`);
        if (!stderr.includes(`not simulated: kubectl ${line} --${name}; `)) silent.push(`${line} --${name}`);
      }
    }
    expect(silent).toEqual([]);
  });

  test('no other flag is declared and then never read', () => {
    // Some flags are handed on whole, to the kubelet.
    const source = ['programs/kubectl', 'kube/kubelet']
      .map((name) => new URL(`../../../src/${name}/`, import.meta.url))
      .flatMap((folder) =>
        readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => new URL(name, folder)),
      )
      .filter(({ pathname }) => pathname.endsWith('.ts'))
      .map((file) => readFileSync(file, 'utf8'))
      .join('\n');
    const read = new Set(source.match(/(?<=\.|given\(')\w+|(?<=[{,]\s+)\w+(?=,|: (?!flag\.)[a-z]|\s+\}| = )/g));
    const unread = simulated.flatMap(({ line, path }) =>
      flagsOf(path)
        .filter(
          ({ key, notSimulated, withoutEffect }) => key !== 'help' && !notSimulated && !withoutEffect && !read.has(key),
        )
        .map(({ name }) => `${line} --${name}`),
    );
    expect(unread).toEqual([]);
  });
});

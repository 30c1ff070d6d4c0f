import { describe, expect, test } from 'vitest';
import { createBank } from '../../../src/trainer/bank/create-bank.ts';
import { readCurriculum } from '../../../src/trainer/bank/read-folder.ts';
import { docText, listDocs, skeletonOf } from '../../../src/trainer/coach/pages/docs.ts';
import { codeBlocks, type Page } from '../../../src/trainer/coach/pages/page.ts';
import { listPrimers, primers, primerText } from '../../../src/trainer/coach/pages/primers.ts';
import { programOf, TOOLS } from '../../../src/trainer/coach/tools.ts';
import { typeScript } from '../../../src/trainer/stage/typed-script.ts';
import { ADDON_NAMES } from '../../../src/world/addons/index.ts';
import { openSandbox } from '../../support/world.ts';

const bank = createBank({ curriculum: readCurriculum('questions'), entries: [] });

async function firstFailure(script: string) {
  const { world } = await openSandbox({ addons: ADDON_NAMES });
  const programs = TOOLS.map((tool) => programOf(tool, { world, bank: () => bank }));
  // A status is seen at the next prompt, so the last command needs one after it.
  return (await typeScript(world, `${script}\ntrue\n`, { programs })).failure;
}

function expectReadable({ markdown }: Page) {
  expect(markdown).toMatch(/^# \S/);
  expect(markdown.split('\n').filter((line) => line.length > 78)).toEqual([]);
}

describe('primers', () => {
  test('each is a lesson of the course', () => {
    expect(
      listPrimers(bank)
        .map(({ name }) => name)
        .sort(),
    ).toEqual([...primers.keys()].sort());
  });

  test('every topic has one', () => {
    expect(bank.curriculum.topics.filter(({ id }) => !primers.has(id))).toEqual([]);
  });

  test('each fits the screen', () => {
    for (const page of listPrimers(bank)) expectReadable(page);
  });

  test('are found by topic, and listed by unit, competency and domain', () => {
    expect(primerText(bank, 'taints')).toMatch(/^# Taints/);
    expect(primerText(bank, 'scheduling')).toMatch(/taints +Taints and tolerations/);
    expect(primerText(bank)).toMatch(/## First steps\n\n +cluster-basics +What a cluster is/);
    expect(() => primerText(bank, 'taint')).toThrow('did you mean taints?');
    expect(() => primerText(bank, '__proto__')).toThrow('`learn` alone lists them');
  });
});

describe('docs', () => {
  test.each(listDocs())('$name fits the screen, its manifests apply, and its commands run', async (page) => {
    expectReadable(page);
    const manifests = codeBlocks(page, 'yaml').map((yaml) => `kubectl apply -f - <<'MANIFEST'\n${yaml}MANIFEST\n`);
    const script = [...manifests, ...codeBlocks(page, 'sh')].join('');
    expect(script).not.toBe('');
    expect(await firstFailure(script)).toBeUndefined();
  });

  test('a field is found by the heading of its section', () => {
    expect(docText('toleration')).toMatch(/^## Tolerations/);
    expect(skeletonOf('probes')).toContain('readinessProbe:');
    expect(docText('crd')).toMatch(/^# CustomResourceDefinition/);
  });

  test('a kind goes by any name that kubectl takes', () => {
    for (const name of ['limitrange', 'LimitRange', 'limitranges', 'limits'])
      expect(docText(name)).toMatch(/^# LimitRange/);
    expect(skeletonOf('limits')).toMatch(/^apiVersion: v1\nkind: LimitRange\n/);
    expect(() => docText('lease')).toThrow('`kubectl explain lease` lists its fields');
    expect(() => docText('limitrnge')).toThrow('did you mean limitrange?');
  });
});

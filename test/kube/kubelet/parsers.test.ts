import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NginxConfigError, parseNginxConfig } from '../../../src/kube/kubelet/daemons/nginx/config.ts';
import { parseReference } from '../../../src/kube/kubelet/images/reference.ts';

const textOf = (...pieces: string[]) => fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));

it('reads the full form of an image name as the same image', () => {
  const property = fc.property(textOf('nginx', 'a.io', '/', ':', '1', '-', 'X', '@'), (text) => {
    const reference = parseReference(text);
    if ('full' in reference) expect(parseReference(reference.full)).toEqual(reference);
    else expect(reference.problem).toContain('invalid reference format');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('reads any nginx configuration, or names the line of its fault', () => {
  const property = fc.property(textOf('server', ' ', '{', '}', ';', '"', '#', '\n'), (text) => {
    try {
      for (const { name } of parseNginxConfig(text, 'a.conf')) expect(name).toBeTypeOf('string');
    } catch (error) {
      expect(error).toBeInstanceOf(NginxConfigError);
      expect(String(error)).toMatch(/in a\.conf:\d+$/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

import { KustomizeError } from '../../kustomize/error.ts';
import { KubectlError } from '../errors.ts';
import type { Session } from '../session.ts';

/** The manifest that a kustomization gives. Few runs need Kustomize, so it is loaded on first use. */
export async function kustomizedText({ io }: Session, folder: string, unrestricted = false): Promise<string> {
  const { buildKustomization } = await import('../../kustomize/build.ts');
  try {
    return buildKustomization({ files: io.files, unrestricted, warn: (line) => io.err(`${line}\n`) }, folder);
  } catch (error) {
    throw error instanceof KustomizeError ? new KubectlError(error.message) : error;
  }
}

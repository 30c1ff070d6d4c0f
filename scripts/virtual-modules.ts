import { DESCRIPTIONS_MODULE, descriptionsModule } from './descriptions.ts';
import { PAGES_MODULE, pagesModule } from './pages.ts';

/** Modules that have no file: the build and the tests make their source when it is imported. */
export const VIRTUAL_MODULES: ReadonlyMap<string, () => string> = new Map([
  [DESCRIPTIONS_MODULE, descriptionsModule],
  [PAGES_MODULE, pagesModule],
]);

// Builds the trainer when npm installs it. Plain JavaScript, because a global install from git runs this without
// the build tools, which it then has to fetch.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/esbuild')) {
  execSync('npm ci --ignore-scripts --include=dev --global=false --prefix=.', { stdio: 'inherit' });
}
execSync('npm run build', { stdio: 'inherit' });

import { expect, it } from 'vitest';
import { runScript } from '../support/world.ts';

it('keeps the blanks and quotes of a YAML list in a here-document, and expands its variables', async () => {
  const { stdout } = await runScript(String.raw`B=x
cat <<EOF
command: [sh, -c, 'echo "in \$B"; sleep 1']
args: [sh,"-c",'$B'] [a, $B c] [a\\b] *(a $B)
EOF`);
  expect(stdout).toBe(String.raw`command: [sh, -c, 'echo "in $B"; sleep 1']
args: [sh,"-c",'x'] [a, x c] [a\b] *(a x)
`);
});

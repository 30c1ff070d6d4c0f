import { type ReactElement, useCallback } from 'react';
import { Pager } from '../components/pager.tsx';
import { Screen } from '../components/screen.tsx';
import { useBackKey } from '../hooks/use-back-key.ts';
import { useTrainer } from '../hooks/use-services.ts';
import { useKeys } from '../input/use-keys.ts';
import { prose } from '../text/markdown.ts';
import { hang, READING_WIDTH, section } from '../text/rows.ts';
import { visible } from '../text/visible.ts';

const GUIDE = `# How it works
You get a task and a shell on a simulated cluster. Type kubectl commands, write YAML with a heredoc or with \`vim\`, and
type \`finish\`. The grader looks at the state that you left, so any right way earns the points. Nothing you type
reaches a real cluster or your own files.

# Modes
- **Continue**: the next step of the course. A lesson gives you commands to type, and then tasks.
- **Course**: every lesson and checkpoint, and a placement drill that skips what you know.
- **Practise**: no time limit. \`check\` grades as you go; \`hint\` and \`solution\` help.
- **Drill**: a few tasks against the clock, with results at the end.
- **Reflexes**: three minutes of one-line prompts. Slow and missed ones come back.
- **Exam**: as the real one, drawn from all five domains.
- **Review**: each past attempt with its checks, your commands beside the solution, and where the time went.
- **Progress**: mastery by topic, and how ready you are. The home screen offers what is due, and what is weakest.
- **Learn**: a primer for each topic, procedures, and manifests to copy.
- **Sandbox**: a cluster to play with.

# In a task
The trainer's actions are words typed at the prompt. \`help\` lists them, and F1 lists the keys too. \`k\` is kubectl, and
Tab completes. Your work is saved after every command: \`exit\` leaves, and Resume on the home screen takes you back.

In practice and the sandbox, \`map\` draws the cluster, F4 keeps it in sight, \`why pod NAME\` explains a Pod, and \`learn\`
opens the primer. \`docs\` has procedures and manifests, in the exam too, and \`docs --search WORDS\` finds them.

# Room to work
\`term\` opens another shell, \`pin KIND\` keeps a page of \`docs\` beside it, and \`notes\` opens a pad. \`layout\` moves the
task. Ctrl-\\ opens a menu of all this, with a second key for each function key.

# Editor
\`vi\`, \`vim\`, \`nano\` and \`kubectl edit\` open your own editor on the simulated files, or a small built-in one. Set
\`CKA_TRAINER_EDITOR\` before you start the trainer to choose another, or to \`builtin\`.`;

export function HelpScreen(): ReactElement {
  const { history, bank } = useTrainer();
  const content = useCallback(
    (width: number) => [
      ...prose(GUIDE, Math.min(width, READING_WIDTH)),
      ...section(
        'Files that could not be opened',
        [...history.problems(), ...bank.problems].flatMap((problem) => hang('! ', visible(problem), width)),
      ),
    ],
    [history, bank],
  );
  useKeys([useBackKey('q')]);
  return (
    <Screen title="Help">
      <Pager content={content} />
    </Screen>
  );
}

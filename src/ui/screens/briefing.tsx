import type { Plan } from '../../trainer/attempt/plan.ts';
import { ExamRules } from '../components/exam-rules.tsx';
import { Pager } from '../panes/pager.ts';
import type { Context, Routes, Screen } from '../screen.ts';
import { pagerScreen } from './pager-screen.ts';

declare module '../screen.ts' {
  interface Routes {
    briefing: { seed?: number };
  }
}

export function briefingScreen(app: Context, { seed }: Routes['briefing']): Screen {
  const plan: Plan = { mode: 'exam', seed };
  const begin = (): void => app.launch(app.trainer.start(plan), 'replace');
  const pager = new Pager(
    (width) => app.canvas.draw(<ExamRules domains={app.trainer.bank.curriculum.domains} width={width} />, width),
    () => [{ keys: ['enter'], does: 'begin the exam', run: begin }, app.backKey('q')],
  );
  return { ...pagerScreen({ title: 'Exam', subject: 'Before you begin' }, pager), plan: () => plan };
}

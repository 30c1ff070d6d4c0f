import { Argument, Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { CURRENT_RELEASE } from '../releases/index.ts';
import { RequestError } from '../trainer/errors.ts';
import type { Start } from '../ui/navigation/start.ts';
import { parseMinutes, wholeNumberFrom } from './arguments.ts';
import type { BankOptions } from './installation.ts';

function seedOption(description: string): Option {
  return new Option('--seed <n>', description).argParser(wholeNumberFrom(0));
}

function downloadOption(): Option {
  return new Option('--download-examples', 'let the script download from https://k8s.io/examples/');
}

async function interact(start: Start, options: BankOptions): Promise<void> {
  const [{ openTrainer }, { runInteractive }] = await Promise.all([
    import('./open-trainer.ts'),
    import('./commands/interactive.ts'),
  ]);
  await runInteractive(start, await openTrainer(options));
}

function declareScreens(program: Command): void {
  const open = (start: Start): Promise<void> => interact(start, program.opts());
  const seed = (): Option => seedOption('get the same questions and variants again');

  // Commander has no error for an unknown command where there is a default action.
  program.allowExcessArguments().action(() => {
    const [unknown] = program.args;
    if (unknown !== undefined) throw new RequestError(`unknown command '${unknown}'; --help lists them`);
    return open({ screen: 'home' });
  });

  program
    .command('practice')
    .alias('practise')
    .description('untimed, with check, hints and the solution')
    .argument('[topic|id]', 'a topic, competency, domain or question')
    .addOption(seed())
    .action((target, options) => open({ screen: 'practice', target, ...options }));

  program
    .command('drill')
    .description('a short timed set, with the results at the end')
    .argument('[topic...]', 'topics, competencies, domains or questions')
    .option('--count <n>', 'how many tasks', wholeNumberFrom(1))
    .option('--minutes <m>', "the time limit; by default the sum of the tasks' budgets", parseMinutes)
    .addOption(seed())
    .action((topics, options) => open({ screen: 'drill', topics, ...options }));

  program
    .command('exam')
    .description('17 tasks in 2 hours, drawn by the weights of domains and topics')
    .option('--hard', 'harder than the real one')
    .addOption(seed())
    .option('--dry-run', 'only list the tasks that it draws')
    .addOption(new Option('--json', 'with --dry-run: as JSON').implies({ dryRun: true }))
    .action(async (options) => {
      if (!options.dryRun) return open({ screen: 'exam', ...options });
      await (await import('./commands/exam-dry-run.ts')).runExamDryRun({ ...program.opts(), ...options });
    });

  program
    .command('reflex')
    .description('three minutes of one-line prompts, for speed')
    .argument('[topic]', '--list shows them')
    .addOption(seed())
    .option('--list', 'list the topics, and how you stand in each')
    .addOption(new Option('--json', 'that list as JSON').implies({ list: true }))
    .action(async (topic, options) => {
      if (!options.list) return open({ screen: 'reflex', topic, seed: options.seed });
      (await import('./commands/reflexes.ts')).runReflexList(topic, options);
    });

  program
    .command('review')
    .description('past attempts, with their transcripts')
    .argument('[attempt]', 'an id from history, or the start of one')
    .action((attemptId) => open({ screen: 'review', attemptId }));

  program
    .command('sandbox')
    .description('a free shell on the standard cluster')
    .option('--script <file>', 'run a file without the interface; - is stdin')
    .option('--addons', 'with --script: install the add-ons')
    .addOption(downloadOption())
    .action(async (options) => {
      if (options.script === undefined) return open({ screen: 'sandbox' });
      process.exitCode = await (await import('./commands/sandbox-script.ts')).runSandboxScript(options);
    });
}

function declareReports(program: Command): void {
  program
    .command('course')
    .description('the units of the course, and where you are in it')
    .option('--json', 'the units and their topics, as JSON')
    .action(async (options) => (await import('./commands/course.ts')).runCourse({ ...program.opts(), ...options }));

  program
    .command('history')
    .description('list the finished attempts, newest first')
    .addOption(new Option('--json', 'as JSON').conflicts('csv'))
    .option('--csv', 'as CSV, for a spreadsheet')
    .action(async (options) => (await import('./commands/history.ts')).runHistory(options));

  program
    .command('stats')
    .description('mastery, trends, best times and readiness')
    .option('--json', 'as JSON')
    .action(async (options) => (await import('./commands/stats.ts')).runStats({ ...program.opts(), ...options }));

  program
    .command('plan')
    .description("each day's work until your exam")
    .option('--exam-date <YYYY-MM-DD>', 'the day of the exam; it is kept')
    .option('--minutes <n>', 'of study each day; 60 at first')
    .option('--json', 'as JSON')
    .action(async (options) => (await import('./commands/plan.ts')).runPlan({ ...program.opts(), ...options }));

  program
    .command('export')
    .description('write the whole history to one file')
    .argument('[file]', 'by default stdout')
    .action(async (file) => (await import('./commands/transfer.ts')).runExport(file));

  program
    .command('import')
    .description('add the attempts of an export to the history')
    .argument('<file>', '- is stdin')
    .action(async (file) => (await import('./commands/transfer.ts')).runImport(file));
}

function declarePages(program: Command): void {
  program
    .command('learn')
    .description("print a topic's primer, or list them")
    .argument('[topic]')
    .action(async (topic) => (await import('./commands/pages.ts')).runLearn(topic, program.opts()));

  program
    .command('docs')
    .description('print a manifest to copy or a procedure, or list the pages')
    .argument('[page...]')
    .option('--yaml', 'only the manifest')
    .option('--search <words...>', 'rank the pages and their sections')
    .option('--json', 'with --search: as JSON')
    .action(async (words, options) => (await import('./commands/pages.ts')).runDocs(words, options));

  program
    .command('downloads')
    .description('whether examples from https://k8s.io/examples/ may be downloaded')
    .addArgument(new Argument('[answer]', 'by default, show it').choices(['allow', 'deny', 'ask']))
    .action(async (answer) => (await import('./commands/downloads.ts')).runDownloads(answer));
}

function declareQuestionCommands(program: Command): void {
  const seed = (): Option => seedOption('which variant').default(0);

  program
    .command('list')
    .description('list the questions')
    .option('--json', 'as JSON')
    .action(async (options) => (await import('./commands/list.ts')).runList({ ...program.opts(), ...options }));

  program
    .command('show')
    .description('print a question')
    .argument('<id>')
    .addOption(seed())
    .option('--solution', 'with its solution')
    .option('--walkthrough', 'with its walkthrough, as it goes in this variant')
    .option('--json', 'as JSON, with the solution and the walkthrough')
    .action(async (id, options) => (await import('./commands/show.ts')).runShow(id, { ...program.opts(), ...options }));

  program
    .command('grade')
    .description('run a file as the answer to a question, and grade it; nothing is recorded')
    .argument('<id>')
    .requiredOption('--script <file>', 'the answer; - is stdin')
    .addOption(downloadOption())
    .addOption(seed())
    .option('--json', 'as JSON')
    .action(async (id, options) => {
      process.exitCode = await (await import('./commands/grade.ts')).runGrade(id, { ...program.opts(), ...options });
    });

  program
    .command('verify')
    .description('prove that questions can be solved, and that near misses are caught')
    .argument('[dir]', 'a folder of questions, in place of the built-in ones')
    .option('--only <id...>', 'only these questions, topics, competencies or domains, or reflexes')
    .option('--marks', 'in place of the written answers, try mutants of each solution, and shortcuts')
    .option('--mixes <n>', 'also try so many random mixes of the params', wholeNumberFrom(0), 0)
    .action(async (folder, options) => {
      const { runVerify } = await import('./commands/verify.ts');
      process.exitCode = await runVerify(folder, { ...program.opts(), ...options });
    });

  program.command('worker', { hidden: true }).action(async () => (await import('./commands/verify.ts')).serveProofs());
}

/** Declares the command line. Each command's code is loaded only when it runs, which keeps start-up short. */
export function createProgram(): Command {
  const program = new Command('cka-trainer')
    .description(manifest.description)
    .version(`cka-trainer ${manifest.version}, following Kubernetes ${CURRENT_RELEASE.version}`)
    .option('--questions <dir>', 'add a folder of your own questions')
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) })
    .exitOverride();
  declareScreens(program);
  declareReports(program);
  declarePages(program);
  declareQuestionCommands(program);
  for (const command of program.commands) command.allowExcessArguments(false);
  return program;
}

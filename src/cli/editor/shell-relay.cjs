// Stands in for the shell of a real editor. It leaves the command in the trainer's mailbox, and prints the answer.
const { existsSync, readFileSync, renameSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { isatty } = require('node:tty');

const LOOK_INTERVAL = 10;
const mailbox = join(__dirname, 'commands');
const letter = join(mailbox, String(process.pid));

const question = {
  // After `-c`. An editor on Windows passes the words one by one.
  command: process.argv.slice(3).join(' '),
  cwd: process.cwd(),
  stdin: isatty(0) ? '' : readFileSync(0, 'utf8'),
  isOnScreen: isatty(1),
};
process.on('SIGINT', () => writeFileSync(`${letter}.stop`, ''));
writeFileSync(`${letter}.draft`, JSON.stringify(question));
renameSync(`${letter}.draft`, `${letter}.ask`);

const looking = setInterval(() => {
  if (!existsSync(mailbox)) process.exit(1);
  if (!existsSync(`${letter}.answer`)) return;
  clearInterval(looking);
  const { fault, output = `${fault}\n`, status = 1 } = JSON.parse(readFileSync(`${letter}.answer`, 'utf8'));
  rmSync(`${letter}.answer`);
  process.stdout.write(output);
  process.exitCode = status;
}, LOOK_INTERVAL);

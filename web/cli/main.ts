#!/usr/bin/env node
import { version } from '../../package.json';
import { describeProblem, toProblem } from '../engine/problem.ts';
import { ChoiceNeeded } from '../engine/ready.ts';
import { plainText } from '../report/plain-text.ts';
import { Arguments, UsageError } from './arguments.ts';
import { help, pageOptions, reportOptions } from './options.ts';
import { report } from './report.ts';

const exit = { checkFailed: 1, badInput: 2, needsChoice: 3 };
const mostChoicesShown = 10;

function printedAbout(args: Pick<Arguments<'help' | 'version'>, 'has'>): boolean {
  if (args.has('help')) console.log(help);
  else if (args.has('version')) console.log(version);
  return args.has('help') || args.has('version');
}

async function run(words: string[]): Promise<void> {
  if (words[0] === 'report') {
    const args = new Arguments(words.slice(1), reportOptions);
    if (!printedAbout(args) && !(await report(args))) process.exitCode = exit.checkFailed;
    return;
  }
  if (words[0] && !words[0].startsWith('-')) {
    throw new UsageError(`There is no command "${words[0]}". To evaluate a file: hitmiss report FILE.`);
  }
  const args = new Arguments(words, pageOptions);
  if (printedAbout(args)) return;
  const { serve } = await import('./serve.ts');
  await serve(args.integer('port', 0, 65_535) ?? 0, !args.has('no-open'));
}

function explain(error: unknown): string[] {
  if (error instanceof UsageError) return [error.message, 'See hitmiss --help.'];
  if (!(error instanceof ChoiceNeeded)) return [describeProblem(toProblem(error))];
  const choices = error.question.choices.slice(0, mostChoicesShown);
  return [error.message, ...choices.map(({ option, label }) => `  ${option}   (${label})`)];
}

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(explain(error).map(plainText).join('\n'));
  process.exitCode = error instanceof ChoiceNeeded ? exit.needsChoice : exit.badInput;
}

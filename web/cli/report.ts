import { resolve } from 'node:path';
import { openFiles } from '../engine/node/open.ts';
import { readyOrThrow } from '../engine/ready.ts';
import { buildReport } from '../report/build.ts';
import { plainText } from '../report/plain-text.ts';
import { choicesOf } from './analysis-options.ts';
import { type Arguments, UsageError } from './arguments.ts';
import { settingsOf } from './input-options.ts';
import type { ReportOption } from './options.ts';
import { printerOf } from './output.ts';
import { withProgress } from './progress.ts';
import { failures, parseRequirement } from './require.ts';

function pathsOf(args: Arguments<ReportOption>): string[] {
  const paths = [...args.positionals];
  if (paths.length === 0 && !process.stdin.isTTY) paths.push('-');
  if (paths.length === 0) throw new UsageError('Name a file to evaluate: hitmiss report predictions.csv');
  const truthFile = args.text('truth-file');
  if (truthFile && !paths.some((path) => resolve(path) === resolve(truthFile))) paths.push(truthFile);
  return paths;
}

/** Prints the report, and says whether every --require check held. */
export async function report(args: Arguments<ReportOption>): Promise<boolean> {
  const settings = settingsOf(args);
  const choices = choicesOf(args);
  const requirements = (args.all('require') ?? []).map(parseRequirement);
  const print = printerOf(args);
  const paths = pathsOf(args);

  const ready = readyOrThrow(
    await withProgress('Reading', (onProgress) => openFiles(paths, settings, { onProgress })),
  );
  const built = await withProgress('Resampling', (onProgress) =>
    buildReport(ready, { ...choices, settings, onProgress }),
  );
  const failed = requirements.flatMap((requirement) => failures(built, requirement));
  await print(built, ready);
  for (const line of failed) console.error(plainText(line));
  return failed.length === 0;
}

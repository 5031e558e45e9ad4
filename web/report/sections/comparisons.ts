import { formatCount } from '../../ui/format.ts';
import { textTable } from '../../ui/tables/columns.ts';
import { disagreementOf, gapsOf } from '../../views/compare/sentences.ts';
import { comparisonOf, standings } from '../../views/compare/standings.ts';
import { allPairsColumns, differenceRows } from '../../views/compare/tables.ts';
import type { Report } from '../report.ts';
import { paragraph, type Section, section, table } from './blocks.ts';
import { remarks } from './words.ts';

/** Of more pairs, those with the leading model are listed. The JSON report has them all. */
const mostPairs = 6;

export function comparisonSections(report: Report): Section[] {
  const { comparisons } = report;
  const [only] = comparisons;
  if (!only) return [];
  const isMany = comparisons.length > 1;
  const [leader = 0, ...others] = standings(report);
  const withLeader = others.flatMap((other) => comparisonOf(comparisons, [leader, other]) ?? []);
  const isCut = comparisons.length > mostPairs && withLeader.length > 0;
  const pairs = isCut ? withLeader : comparisons;
  return section(
    'Comparisons',
    !isMany && paragraph(only.verdict, disagreementOf(only)),
    table(
      isCut ? 'Differences from the leading model' : 'Differences',
      textTable(allPairsColumns(isMany), differenceRows(pairs)),
      isMany &&
        `Holm’s p allows for all ${formatCount(comparisons.length)} pairs, and decides which model is called better. The intervals are not adjusted.`,
      ...remarks(pairs.map((pair) => [`${pair.a} − ${pair.b}`, gapsOf(pair)])),
    ),
  );
}

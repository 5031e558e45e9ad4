// The one description of a readable report, which text.ts, markdown.ts and html.ts each write out.
import { listed } from '../../ui/format.ts';
import type { Report } from '../report.ts';
import type { Section } from './blocks.ts';
import { calibrationSections } from './calibration.ts';
import { classSections } from './classes.ts';
import { comparisonSections } from './comparisons.ts';
import { dataSections } from './data.ts';
import { groupSections } from './groups.ts';
import { methodSections } from './methods.ts';
import { resultsSections } from './results.ts';
import { thresholdSections } from './thresholds.ts';

export const titleOf = ({ inputs }: Report) =>
  `Evaluation of ${listed(
    inputs.map(({ name }) => name),
    3,
  )}`;

export function mainSections(report: Report): Section[] {
  return [
    dataSections,
    resultsSections,
    classSections,
    comparisonSections,
    thresholdSections,
    calibrationSections,
    groupSections,
  ].flatMap((write) => write(report));
}

/** With the methods, for a report that is passed on. */
export const allSections = (report: Report) => [...mainSections(report), ...methodSections(report)];

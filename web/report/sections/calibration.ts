import type { Calibration } from '#core';
import { forecastHistogramChart, reliabilityChart } from '../../charts/decisions/calibration.ts';
import { figureText } from '../../ui/figure-text.ts';
import { formatDecimal } from '../../ui/format.ts';
import { textTable } from '../../ui/tables/columns.ts';
import {
  calibrationInTheLarge,
  calibrationVerdict,
  certaintySentence,
} from '../../views/calibration/sentences.ts';
import { binColumns, calibrationFigures } from '../../views/calibration/tables.ts';
import type { ModelReport, Report } from '../report.ts';
import { figures, paragraph, type Section, section, table } from './blocks.ts';
import { modelChart } from './charts.ts';
import { figureNotes, remarks, shownModel, titleFor } from './words.ts';

type Calibrated = ModelReport & { calibration: Calibration };

const isCalibrated = (model: ModelReport): model is Calibrated => model.calibration !== undefined;

function figureTable(report: Report, models: Calibrated[]) {
  const owner = ({ name }: ModelReport) => (report.models.length > 1 ? name : undefined);
  return table(
    'Calibration, with 95% intervals',
    {
      header: ['Model', ...calibrationFigures.map(({ name }) => name)],
      rows: models.map(({ name, calibration }) => [
        name,
        ...calibrationFigures.map(({ id }) => figureText(calibration[id], formatDecimal)),
      ]),
    },
    'ECE is the expected calibration error. The ideal slope is 1; for the others it is 0.',
    ...figureNotes(
      models.flatMap((model) =>
        calibrationFigures.map(({ id, name }) => [name, model.calibration[id], owner(model)] as const),
      ),
    ),
    ...remarks(models.map(({ name, calibration }) => [name, certaintySentence(calibration)])),
  );
}

export function calibrationSections(report: Report): Section[] {
  const shown = shownModel(report, isCalibrated);
  const calibration = shown?.calibration;
  if (!calibration) return [];
  const { models, positive = '', options } = report;
  const charts = [reliabilityChart, forecastHistogramChart].map((chart) =>
    modelChart(report, shown, (theme) => chart(calibration, positive, theme)),
  );
  return section(
    'Calibration',
    models.length === 1 &&
      paragraph(calibrationVerdict(calibration), calibrationInTheLarge(calibration, positive)),
    figureTable(report, models.filter(isCalibrated)),
    options.binning && table(titleFor(report, shown, 'Bins'), textTable(binColumns, calibration.bins)),
    figures(...charts),
  );
}

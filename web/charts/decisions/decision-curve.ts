import type { DecisionCurve } from '#core';
import { formatDecimal, formatPercent } from '../../ui/format.ts';
import { seriesColour, type Theme } from '../../ui/theme.ts';
import type { ChartDescription } from '../description.ts';
import { line, plot, points } from '../parts.ts';
import { percentAxis } from './point-series.ts';

/** Net benefit is at most the prevalence and falls without bound, so little of what is below 0 is shown. */
export function decisionCurveChart(curve: DecisionCurve, prevalence: number, theme: Theme): ChartDescription {
  const { risk, threshold, model, all } = curve;
  const none = risk.map(() => 0);
  const series = [
    line('Model', points(risk, model), theme.accent, { clip: 0 }),
    line('Flag all', points(risk, all), seriesColour(theme, 1), { clip: 0, borderDash: [7, 3] }),
    line('Flag none', points(risk, none), theme.edge, { borderWidth: 1.5 }),
  ];
  const x = percentAxis('Risk at which you would act');
  const y = { title: 'Net benefit', min: -0.2 * prevalence, max: 1.1 * prevalence };
  const tooltip = (_: number, index: number) => [
    `Risk: ${formatPercent(risk[index] ?? Number.NaN, 0)}`,
    `Model: ${formatDecimal(model[index] ?? Number.NaN)}`,
    `Flag all: ${formatDecimal(all[index] ?? Number.NaN)}`,
  ];
  return {
    title: 'Decision curve',
    alt: 'The net benefit of the model, of flagging all cases and of flagging none, at each risk.',
    config: plot({ x, y, series, legend: true, tooltip }, theme),
    table: () => ({
      header: ['Risk', 'Threshold', 'Model', 'Flag all'],
      rows: risk.map((one, index) => [
        one,
        threshold[index] ?? null,
        model[index] ?? null,
        all[index] ?? null,
      ]),
    }),
  };
}

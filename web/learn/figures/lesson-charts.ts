import type { ClassCurves, DrawnPairs, RecallDraws, TunedDraws } from '#core';
import { curveAxes } from '../../charts/curve-kinds.ts';
import type { ChartDescription } from '../../charts/description.ts';
import { guide, line, plot, points, unitAxis } from '../../charts/parts.ts';
import { formatDecimal, formatPercent } from '../../ui/format.ts';
import { faded, seriesColour, type Theme } from '../../ui/theme.ts';

const dotsOnly = { showLine: false, pointRadius: 4 };
const numbered = (values: readonly number[]) => values.map((y, index) => ({ x: index + 1, y }));
const drawAxis = (most: number) => ({ title: 'Test set', min: 0, max: most + 1, step: 5 });

/** An upright stroke for each test set that has ends. */
function strokes(ends: readonly (readonly [number, number] | undefined)[]) {
  return ends.flatMap((pair, index) => (pair ? [...pair, Number.NaN].map((y) => ({ x: index + 1, y })) : []));
}

export function pairsChart({ share }: DrawnPairs, auc: number, theme: Theme): ChartDescription {
  const series = [
    line('Share won', numbered(share), theme.accent, { pointRadius: share.length < 20 ? 3 : 0 }),
  ];
  return {
    title: 'Share of pairs won',
    alt: `After ${share.length} pairs the share is ${formatDecimal(share.at(-1) ?? 0)}. The AUC is ${formatDecimal(auc)}.`,
    aspect: 1,
    config: plot(
      {
        x: { title: 'Pairs drawn', min: 0, max: Math.max(20, share.length) },
        y: unitAxis('Share won'),
        series,
      },
      theme,
    ),
    marks: [
      { kind: 'horizontal', y: auc, dashed: true, colour: theme.ink, label: `AUC ${formatDecimal(auc)}` },
    ],
    table: () => ({ header: ['Pairs', 'Share won'], rows: share.map((value, index) => [index + 1, value]) }),
  };
}

export function rivalsChart(
  rivals: readonly { name: string; curves: ClassCurves }[],
  theme: Theme,
): ChartDescription {
  const series = rivals.map(({ name, curves: { roc } }, index) =>
    line(name, points(roc.x, roc.y), seriesColour(theme, index), { borderDash: index ? [7, 3] : [] }),
  );
  series.push(guide(points([0, 1], [0, 1]), theme));
  return {
    title: 'ROC curves',
    alt: 'Two ROC curves with equal areas that cross. The first is higher on the left, the second on the right.',
    aspect: 1,
    config: plot({ ...curveAxes('roc'), series, legend: true }, theme),
    table: () => ({
      header: ['Model', 'False positive rate', 'Recall'],
      rows: rivals.flatMap(({ name, curves: { roc } }) => roc.x.map((x, at) => [name, x, roc.y[at] ?? null])),
    }),
  };
}

export function recallDrawsChart(
  { draws, truth }: RecallDraws,
  { most, intervals }: { most: number; intervals: boolean },
  theme: Theme,
): ChartDescription {
  const whiskers = (covering: boolean) =>
    strokes(draws.map(({ ci, covers }) => (covers === covering ? ci : undefined)));
  const series = [line('Measured recall', numbered(draws.map(({ recall }) => recall)), theme.ink, dotsOnly)];
  if (intervals) {
    series.push(
      line('Holds the truth', whiskers(true), faded(theme.accent, 0.55), { borderWidth: 3 }),
      line('Misses it', whiskers(false), theme.danger, { borderWidth: 6 }),
    );
  }
  series.push(
    line(`True recall, ${formatPercent(truth)}`, points([0, most + 1], [truth, truth]), theme.warning),
  );
  return {
    title: 'Recall on each test set',
    alt: `${draws.length} measurements, scattered around the true recall of ${formatPercent(truth)}.`,
    aspect: 1.8,
    config: plot({ x: drawAxis(most), y: unitAxis('Recall'), series, legend: true }, theme),
    table: () => ({
      header: ['Test set', 'Recall', 'Interval from', 'Interval to'],
      rows: draws.map(({ recall, ci }, index) => [index + 1, recall, ...ci]),
    }),
  };
}

export function tunedDrawsChart({ draws, flattering }: TunedDraws, theme: Theme): ChartDescription {
  const lowest = Math.min(...draws.flatMap(Object.values));
  const series = [
    line('On the test set', numbered(draws.map((draw) => draw.on_test_set)), theme.ink, dotsOnly),
    line('On new data', numbered(draws.map((draw) => draw.on_new_data)), theme.accent, {
      ...dotsOnly,
      pointStyle: 'rect',
    }),
    line('', strokes(draws.map((draw) => [draw.on_test_set, draw.on_new_data])), theme.edge, {
      borderWidth: 1.5,
    }),
  ];
  return {
    title: 'F1 at the tuned threshold',
    alt: `In ${flattering} of ${draws.length} test sets, F1 is higher on the test set than on new data.`,
    aspect: 1.8,
    config: plot(
      {
        x: drawAxis(draws.length),
        y: { title: 'F1', min: Math.min(0.4, Math.floor(lowest * 10) / 10), max: 1, step: 0.1 },
        series,
        legend: true,
      },
      theme,
    ),
    table: () => ({
      header: ['Test set', 'On the test set', 'On new data'],
      rows: draws.map((draw, index) => [index + 1, draw.on_test_set, draw.on_new_data]),
    }),
  };
}

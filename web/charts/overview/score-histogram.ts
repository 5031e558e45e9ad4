import type { Outcomes, ScoreHistogram, ScoreSummary } from '#core';
import { formatCount, formatScore, shortened } from '../../ui/format.ts';
import { faded, type Theme } from '../../ui/theme.ts';
import type { Sides } from '../../views/overview/sentences.ts';
import type { ChartDescription } from '../description.ts';
import type { Mark } from '../marks.ts';
import { plot, type Series } from '../parts.ts';

interface HistogramValues {
  histogram: ScoreHistogram;
  sides: Sides;
  /** The class that a high score stands for. */
  scoreClass?: string;
}

/** Room above and below the bars for the counts of the four outcomes, as a share of the bars' span. */
const headroom = 0.17;

/**
 * Positives above the axis and negatives below it, so that the threshold cuts the chart into the four cells of
 * the matrix. Bars are shares of their own class, or a rare class would not be seen.
 */
export function scoreHistogramChart(
  { histogram, sides, scoreClass }: HistogramValues,
  theme: Theme,
): ChartDescription {
  const { edges, positives, negatives } = histogram;
  const edge = (index: number) => edges.at(index) ?? 0;
  const classes = [
    { name: sides.positive, counts: positives, sign: 1, colour: theme.positive },
    { name: sides.negative, counts: negatives, sign: -1, colour: theme.negative },
  ];
  const series = classes.map(({ name, counts, sign, colour }): Series => {
    const total = counts.reduce((sum, count) => sum + count, 0) || 1;
    return {
      type: 'bar',
      label: `Actually ${shortened(name, 16)}`,
      data: counts.map((count, bin) => ({
        x: edge(bin) / 2 + edge(bin + 1) / 2,
        y: count === 0 ? Number.NaN : (sign * count) / total,
      })),
      backgroundColor: faded(colour, 0.85),
      grouped: false,
      categoryPercentage: 1,
      barPercentage: 0.88,
      minBarLength: 2,
    };
  });
  const [up = 0, down = 0] = series.map(({ data }) => Math.max(...data.map(({ y }) => Math.abs(y || 0))));
  const room = headroom * (up + down);
  const tooltip = (at: number, bin: number) => [
    `Scores from ${formatScore(edge(bin))} to ${formatScore(edge(bin + 1))}`,
    `${formatCount(classes[at]?.counts[bin] ?? 0)} actually ${shortened(classes[at]?.name ?? '')}`,
  ];
  return {
    title: 'Scores by class',
    alt: `How the scores of ${sides.positive} and of ${sides.negative} are spread, from ${formatScore(edge(0))} to ${formatScore(edge(-1))}.`,
    aspect: 1.3,
    marks: [{ kind: 'horizontal', y: 0, colour: faded(theme.edge, 0.6) }],
    config: plot(
      {
        x: {
          title: scoreClass === undefined ? 'Score' : `Score for ${shortened(scoreClass)}`,
          min: edge(0),
          max: edge(-1),
        },
        y: {
          title: 'Share of the class',
          min: -down - room,
          max: up + room,
          tick: (share) => (Math.abs(share) > 1 ? '' : `${Number((100 * Math.abs(share)).toFixed(1))}%`),
        },
        series,
        legend: true,
        tooltip,
      },
      theme,
    ),
    table: () => ({
      header: ['From', 'To', ...classes.map(({ name }) => `Actually ${name}`)],
      rows: positives.map((count, bin) => [edge(bin), edge(bin + 1), count, negatives[bin] ?? 0]),
    }),
  };
}

/** The threshold's line. With the outcomes that it gives, each is counted in its corner; without, it is dashed. */
export function thresholdMarks(
  { threshold, reversed }: Pick<ScoreSummary, 'threshold' | 'reversed'>,
  outcomes: Outcomes | undefined,
  theme: Theme,
): Mark[] {
  const rule: Mark = { kind: 'vertical', x: threshold, colour: theme.ink, dashed: !outcomes };
  if (!outcomes) return [rule];
  const flagged = reversed ? -Infinity : Infinity;
  const corner = (outcome: keyof Outcomes, x: number, y: number): Mark => ({
    kind: 'text',
    x,
    y,
    label: `${outcome.toUpperCase()} ${formatCount(outcomes[outcome])}`,
    colour: theme[outcome],
  });
  return [
    rule,
    corner('tp', flagged, Infinity),
    corner('fn', -flagged, Infinity),
    corner('fp', flagged, -Infinity),
    corner('tn', -flagged, -Infinity),
  ];
}

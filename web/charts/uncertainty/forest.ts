import type { Figure } from '#core';
import { abridged, formatInterval, shortened } from '../../ui/format.ts';
import { metricFormat, metricInfo, metricName } from '../../ui/metrics.ts';
import type { Theme } from '../../ui/theme.ts';
import type { ChartDescription } from '../description.ts';
import type { Mark } from '../marks.ts';
import { line, plot, points } from '../parts.ts';

interface ForestRow {
  name: string;
  figure: Figure;
  small: boolean;
}

export interface ForestValues {
  /** The id of the metric. */
  id: string;
  /** What the rows were split by. */
  column: string;
  overall: number | null;
  /** From the top. */
  rows: readonly ForestRow[];
}

/** A figure and its interval for each group, against the overall value. Small groups are hollow and dashed. */
export function forestChart({ id, column, overall, rows }: ForestValues, theme: Theme): ChartDescription {
  const [name, format] = [metricName(id), metricFormat(id)];
  const heightOf = (place: number) => rows.length - place;
  const textOf = ({ figure: { value, ci } }: ForestRow) =>
    value === null ? 'undefined' : `${format(value)} (${ci ? formatInterval(ci, format) : 'no interval'})`;

  const dots = rows.map(({ name, figure, small }, place) =>
    line(name, figure.value === null ? [] : points([figure.value], [heightOf(place)]), theme.accent, {
      pointRadius: 4.5,
      pointHoverRadius: 6,
      backgroundColor: small ? theme.surface : theme.accent,
      clip: 8,
    }),
  );
  const whiskers = rows.flatMap(({ figure: { ci }, small }, place) =>
    ci
      ? [
          line('', points(ci, [heightOf(place), heightOf(place)]), theme.accent, {
            borderDash: small ? [3, 3] : [],
            pointHoverRadius: 0,
          }),
        ]
      : [],
  );
  const remarks = rows.flatMap(({ figure: { value, no_ci } }, place): Mark[] => {
    if (value !== null && !no_ci) return [];
    const label = value === null ? 'undefined' : 'no interval';
    return [{ kind: 'text', x: value ?? -Infinity, y: heightOf(place) + 0.4, label, colour: theme.muted }];
  });
  const overallLine =
    overall === null
      ? []
      : [
          line('', points([overall, overall], [0, rows.length + 1]), theme.edge, {
            borderWidth: 1,
            pointHoverRadius: 0,
          }),
        ];

  const config = plot(
    {
      x: {
        title: `${name}, with 95% intervals`,
        tick: metricInfo(id)?.percentage ? (share) => `${Number((share * 100).toPrecision(10))}%` : undefined,
      },
      y: {
        title: '',
        min: 0,
        max: rows.length + 1,
        step: 1,
        tick: (height) => {
          const row = rows[rows.length - height];
          return row ? abridged(row.name, 18) + (row.small ? ' †' : '') : '';
        },
      },
      series: [...dots, ...whiskers, ...overallLine],
      tooltip: (place) => (rows[place] ? [shortened(rows[place].name, 60), textOf(rows[place])] : []),
    },
    theme,
  );
  Object.assign(config.options?.scales?.y?.ticks ?? {}, {
    autoSkip: false,
    padding: 12,
    color: theme.ink,
    font: { size: theme.textSize },
  });

  return {
    title: `${name} by ${shortened(column, 40)}`,
    alt: `${rows.map((row) => `${shortened(row.name)}: ${textOf(row)}`).join('; ')}.`,
    aspect: 24 / (rows.length + 5),
    config,
    marks: [
      ...remarks,
      ...(overall === null
        ? []
        : [
            {
              kind: 'text',
              x: overall,
              y: Infinity,
              label: `overall ${format(overall)}`,
              colour: theme.muted,
            } as const,
          ]),
    ],
    table: () => ({
      header: [column, name, '95% CI low', '95% CI high', 'Small'],
      rows: rows.map(({ name, figure, small }) => [
        name,
        figure.value,
        ...(figure.ci ?? [null, null]),
        small ? 'yes' : 'no',
      ]),
    }),
  };
}

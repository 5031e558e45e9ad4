import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Summary, View } from '#core';
import { tableActions } from '../../../export/actions.ts';
import { NumberField } from '../../../ui/fields.tsx';
import { FigureTile } from '../../../ui/figure.tsx';
import { Menu } from '../../../ui/menu.tsx';
import { type Figures, metricFormat, metricIds, metricInfo } from '../../../ui/metrics.ts';
import { figureTable } from './figure-table.ts';
import { Explanation, type FormulaProps } from './formula.tsx';
import { figureName, headlineIds } from './shown-figures.ts';
import './figures.css';

export type Parameters = Partial<Pick<View, 'beta' | 'top_k'>>;

interface HeadlineProps extends Pick<FormulaProps, 'outcomes' | 'sides' | 'beta'> {
  metrics: Figures;
  task?: Summary['task'];
  topK?: number;
  /** The id of the figure whose formula is open. */
  opened: string | undefined;
  onOpen: (id: string | undefined) => void;
  onParameters?: (parameters: Parameters) => void;
  /** On the line under the figures. */
  children?: ComponentChildren;
}

/** The main figures, the others one click away, and the formula of whichever is opened. */
export function Headline(props: HeadlineProps) {
  const {
    metrics,
    task = 'binary',
    outcomes,
    sides,
    beta,
    topK,
    opened,
    onOpen,
    onParameters,
    children,
  } = props;
  const [showsAll, setShowsAll] = useState(false);
  const first = headlineIds(metrics, task);
  const others = metricIds((id) => id in metrics && !first.includes(id));
  const nameOf = (id: string) => figureName(id, outcomes ? 'binary' : task);

  const tiles = (ids: string[]) =>
    ids.map((id) => {
      const figure = metrics[id];
      return (
        figure && (
          <FigureTile
            key={id}
            label={nameOf(id)}
            figure={figure}
            format={metricFormat(id)}
            detail={figure.no_ci && 'No interval'}
            expanded={id === opened}
            onClick={() => onOpen(id === opened ? undefined : id)}
          />
        )
      );
    });
  const explanation = (ids: string[]) => {
    const info = opened && ids.includes(opened) ? metricInfo(opened) : undefined;
    const figure = info && metrics[info.id];
    return info && figure && <Explanation {...{ info, figure, outcomes, sides, beta }} />;
  };
  const exports = tableActions('Figures', {
    texts: () => figureTable(metrics, [...first, ...others], false),
    values: () => figureTable(metrics, [...first, ...others], true),
  });

  return (
    <section class="stack headline" aria-label="Figures">
      <div class="tiles">{tiles(first)}</div>
      {explanation(first)}
      <div class="row small headline-line">
        <button
          type="button"
          class="link"
          aria-expanded={showsAll}
          onClick={() => {
            setShowsAll(!showsAll);
            if (opened && others.includes(opened)) onOpen(undefined);
          }}
        >
          {showsAll ? 'Fewer figures' : `All ${first.length + others.length} figures`}
        </button>
        {showsAll && onParameters && 'f_beta' in metrics && (
          <NumberField
            label="β of F-beta"
            value={beta}
            min={0.001}
            max={1000}
            onChange={(value) => onParameters({ beta: value })}
          />
        )}
        {showsAll && onParameters && 'top_k_accuracy' in metrics && (
          <NumberField
            label="k of top-k"
            value={topK}
            min={1}
            max={65_535}
            whole
            onChange={(value) => onParameters({ top_k: value })}
          />
        )}
        <div class="headline-extra">{children}</div>
        <Menu name="Options for the figures" actions={exports} />
      </div>
      {showsAll && <div class="tiles small-tiles">{tiles(others)}</div>}
      {showsAll && explanation(others)}
    </section>
  );
}

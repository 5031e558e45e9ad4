import type { ComponentChildren, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { chartActions } from '../export/actions.ts';
import { Card } from '../ui/card.tsx';
import { currentTheme } from '../ui/current-theme.ts';
import { formatScore } from '../ui/format.ts';
import type { PlainCell } from '../ui/tables/columns.ts';
import { DataTable } from '../ui/tables/data-table.tsx';
import { type ChartDescription, type Describe, defaultAspect, type Marks, withMarks } from './description.ts';
import { LiveChart, type Picked } from './live-chart.ts';
import './chart.css';

interface ChartProps {
  describe: Describe;
  /** What `describe` depends on. Without it, the chart is laid out anew at every render. */
  inputs?: readonly unknown[];
  /** Marks that move often, such as the threshold's. They cost only a redraw. */
  marks?: Marks;
  /** Called on a press in the plot, and all through the drag that follows. */
  onPick?: (picked: Picked) => void;
  hint?: ComponentChildren;
  controls?: ComponentChildren;
  /** Under the chart. */
  children?: ComponentChildren;
}

const roomForLegend = 1.13;

function Canvas({ description, onPick }: { description: ChartDescription } & Pick<ChartProps, 'onPick'>) {
  const canvas = useRef<HTMLCanvasElement | null>(null);
  const chart = useRef<LiveChart | undefined>(undefined);

  useLayoutEffect(() => {
    if (chart.current) chart.current.show(description);
    else if (canvas.current) chart.current = new LiveChart(canvas.current, description);
  }, [description]);
  useLayoutEffect(() => () => chart.current?.destroy(), []);

  const hasLegend = description.config.options?.plugins?.legend?.display;
  const pick = (event: PointerEvent) => chart.current && onPick?.(chart.current.pick(event));
  const press = (event: TargetedPointerEvent<HTMLCanvasElement>) => {
    if (event.button !== 0 || !chart.current?.isOverPlot(event)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // A finger may be about to scroll, so it picks only when it moves sideways or lifts.
    if (event.pointerType !== 'touch') pick(event);
  };
  const drag = (event: TargetedPointerEvent<HTMLCanvasElement>) => {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) pick(event);
  };

  return (
    <div
      class={description.aspect === 1 ? 'chart chart-square' : 'chart'}
      style={{ '--aspect': (description.aspect ?? defaultAspect) / (hasLegend ? roomForLegend : 1) }}
    >
      <canvas
        ref={canvas}
        class={onPick && 'chart-pickable'}
        role="img"
        aria-label={`${description.title}. ${description.alt}`}
        onPointerDown={onPick && press}
        onPointerMove={onPick && drag}
        onPointerUp={onPick && drag}
      />
    </div>
  );
}

function ChartData({ description: { title, table } }: { description: ChartDescription }) {
  const { header, rows } = useMemo(table, [table]);
  const columns = header.map((name, index) => ({
    header: name,
    value: (row: PlainCell[]) => row[index] ?? null,
    text: ({ [index]: cell }: PlainCell[]) =>
      typeof cell === 'number' && !Number.isInteger(cell) && !/threshold/i.test(name)
        ? formatScore(cell)
        : String(cell ?? ''),
  }));
  return <DataTable title={`Data of ${title}`} columns={columns} rows={rows} pageSize={10} />;
}

/** A chart in a card, with a menu that shows its data as a table and exports it. It is drawn before paint. */
export function Chart({ describe, inputs, marks, onPick, hint, controls, children }: ChartProps) {
  const [showsData, setShowsData] = useState(false);
  const theme = currentTheme.value;
  const unmarked = useMemo(() => describe(theme), [theme, ...(inputs ?? [describe])]);
  const description = withMarks(() => unmarked, marks)(theme);
  const actions = [
    { label: showsData ? 'Hide the data' : 'Show the data as a table', run: () => setShowsData(!showsData) },
    ...chartActions(withMarks(describe, marks)),
  ];
  return (
    <Card title={description.title} hint={hint ?? description.headline} controls={controls} actions={actions}>
      <Canvas description={description} onPick={onPick} />
      {children}
      {showsData && <ChartData description={description} />}
    </Card>
  );
}

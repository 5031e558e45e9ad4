import type { ComponentChildren } from 'preact';
import type { Outcomes } from '#core';
import { type Formatter, formatDecimal } from '../../ui/format.ts';
import { type Figures, metricFormat, metricInfo, metricName } from '../../ui/metrics.ts';
import { within } from '../../ui/numbers.ts';
import { Formula } from '../../views/overview/figures/formula.tsx';

interface Measured {
  metrics: Figures;
  outcomes?: Outcomes;
}

/** A metric as the evaluator prints it. */
export function say({ metrics }: Measured, id: string): string {
  return metricFormat(id)(metrics[id]?.value ?? Number.NaN);
}

export function sayAsDecimal({ metrics }: Measured, id: string): string {
  return formatDecimal(metrics[id]?.value ?? Number.NaN);
}

interface MeterProps {
  label: string;
  value: number | null | undefined;
  format?: Formatter;
  /** For a value that is only there to compare with. */
  quiet?: boolean;
  children?: ComponentChildren;
}

/** A figure with a bar from 0 to 1, so that the back of the room sees it move. */
export function Meter({ label, value, format = formatDecimal, quiet, children }: MeterProps) {
  return (
    <div class={quiet ? 'meter meter-quiet' : 'meter'}>
      <span class="meter-label">{label}</span> <span class="meter-value">{format(value ?? Number.NaN)}</span>
      <span class="meter-track" style={{ '--share': within(value ?? 0, 0, 1) }} />
      {children}
    </div>
  );
}

interface MetricMetersProps {
  model: Measured;
  ids: readonly string[];
  /** The metric whose formula is shown, with the counts in it. */
  worked?: string;
}

export function MetricMeters({ model: { metrics, outcomes }, ids, worked }: MetricMetersProps) {
  const sides = { positive: 'positive', negative: 'negative' };
  return ids.map((id) => {
    const [info, figure] = [metricInfo(id), metrics[id]];
    return (
      <Meter key={id} label={metricName(id)} value={figure?.value} format={metricFormat(id)}>
        {id === worked && info && figure && <Formula {...{ info, figure, outcomes, sides }} />}
      </Meter>
    );
  });
}

import type { Formatter } from '../../ui/format.ts';
import './bars.css';

export interface Bar {
  name: string;
  /** Null if it is undefined, absent if it does not apply. */
  value?: number | null;
  lit?: boolean;
}

interface BarsProps {
  title: string;
  bars: readonly Bar[];
  format: Formatter;
  /** The highest first. Bars glide to their new places. */
  ranked?: boolean;
  /** A value to read the bars against. */
  line?: { label: string; value: number };
}

/** Values from 0 to 1, one under another. */
export function Bars({ title, bars, format, ranked, line }: BarsProps) {
  const order = ranked ? bars.toSorted((a, b) => (b.value ?? -1) - (a.value ?? -1)) : bars;
  return (
    <div class="bars" style={{ '--bars': bars.length }}>
      <p class="bars-title">
        <strong>{title}</strong>
        {line && (
          <span class="bars-key">
            {line.label} {format(line.value)}
          </span>
        )}
      </p>
      <ul>
        {bars.map((bar, index) => (
          <li key={index} class={bar.lit ? 'bars-lit' : ''} style={{ '--place': order.indexOf(bar) }}>
            <span class="bars-name">{bar.name}</span>{' '}
            <span class="bars-track">
              <span class="bars-fill" style={{ '--share': bar.value ?? 0 }} />
              {line && <span class="bars-line" style={{ '--share': line.value }} />}
            </span>
            <span class="bars-value">{bar.value === undefined ? '–' : format(bar.value ?? Number.NaN)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

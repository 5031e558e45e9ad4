import { type Formatter, formatDecimal, formatInterval } from './format.ts';
import { metricInfo, metricName } from './metrics.ts';
import './figure.css';

interface Estimate {
  value: number | null;
  ci?: readonly [number, number];
  /** Why there is no value. */
  reason?: string;
}

interface FigureProps {
  figure: Estimate;
  format?: Formatter;
}

/** A value with its interval after it, for tables and sentences. An undefined one gives its reason. */
export function FigureText({ figure: { value, ci, reason }, format = formatDecimal }: FigureProps) {
  if (value === null) {
    return (
      <span class="muted" title={reason}>
        undefined{reason && <span class="visually-hidden">: {reason}</span>}
      </span>
    );
  }
  return (
    <>
      <span class="figure-value">{format(value)}</span>
      {ci && (
        <span class="figure-interval" title="95% interval">
          {' '}
          {formatInterval(ci, format)}
        </span>
      )}
    </>
  );
}

function FigureLink({ name, lesson }: { name: string; lesson?: string }) {
  if (!lesson) return <>{name}</>;
  return (
    <a class="figure-link" href={`#/learn/${lesson}`} title={`Open the lesson on ${name}`}>
      {name}
    </a>
  );
}

/** Stands under a table of these metrics, whose own names for them are buttons that sort or choose. */
export function FigureLessons({ ids }: { ids: readonly string[] }) {
  return (
    <p class="figure-lessons muted small">
      Lessons:
      {ids.map((id) => (
        <FigureLink key={id} name={metricName(id)} lesson={metricInfo(id)?.lesson} />
      ))}
    </p>
  );
}

interface TileProps extends FigureProps {
  label: string;
  /** Shown where there is a value but no interval. */
  detail?: string;
  /** Makes the label a link to this lesson. Not for a tile that is a button. */
  lesson?: string;
  /** Makes the tile a button. */
  onClick?: () => void;
  expanded?: boolean;
}

/** A large figure with its interval, or with the reason why it has no value. Put tiles in a `.tiles`. */
export function FigureTile(props: TileProps) {
  const { label, figure, format = formatDecimal, detail, lesson, onClick, expanded } = props;
  const { value, ci, reason } = figure;
  const content = (
    <>
      <span class="tile-label">
        <FigureLink name={label} lesson={lesson} />
      </span>{' '}
      <span class={value === null ? 'tile-value tile-undefined' : 'tile-value'}>
        {value === null ? 'undefined' : format(value)}
      </span>{' '}
      <span class="tile-detail">
        {value === null ? reason : ci ? `95% CI ${formatInterval(ci, format)}` : detail}
      </span>
    </>
  );
  if (!onClick) return <div class="tile">{content}</div>;
  return (
    <button type="button" class="tile" aria-expanded={expanded} onClick={onClick}>
      {content}
    </button>
  );
}

import { useState } from 'preact/hooks';
import type { ModelSummary, ScoreSummary } from '#core';
import { NumberField } from '../../ui/fields.tsx';
import { formatThreshold } from '../../ui/format.ts';
import { within } from '../../ui/numbers.ts';
import { thresholdRuleOf } from './sentences.ts';
import { snapped, stepFor } from './threshold-steps.ts';
import './threshold-control.css';

const presets = [
  { key: 'best_f1', label: 'Best F1', about: 'The threshold with the highest F1' },
  { key: 'youden', label: 'Youden', about: 'The threshold with the highest sum of recall and specificity' },
  { key: 'corner', label: 'Corner', about: 'The threshold nearest to the perfect corner of the ROC chart' },
] as const;

const arrowSigns: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const stepsPerArrow = 10;

interface ThresholdProps {
  model: ModelSummary;
  /** Offers the model's best thresholds as buttons. */
  withPresets?: boolean;
  /** Without a threshold, the model is to go back to how it started. */
  onChange: (threshold: number | undefined) => void;
}

function ScoreThreshold({ model, score, withPresets, onChange }: ThresholdProps & { score: ScoreSummary }) {
  const { threshold, range, reversed, chosen } = score;
  const inUse = model.basis === 'threshold';
  // The figures follow a moment later, and until then must not pull the slider back.
  const [asked, setAsked] = useState<number | undefined>(undefined);
  if (asked === threshold) setAsked(undefined);
  const shown = asked ?? threshold;
  const step = stepFor(range);
  const [min, max] = [snapped(range[0], step, Math.floor), snapped(range[1], step, Math.ceil)];
  const position = within(shown, min, max);

  const slide = (value: number) => {
    setAsked(value);
    onChange(value);
  };
  const nudge = (event: KeyboardEvent) => {
    const sign = arrowSigns[event.key];
    if (!sign || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = shown + sign * step * (event.shiftKey ? 1 : stepsPerArrow);
    slide(snapped(within(next, min, max), step));
  };

  return (
    <div class="threshold-control">
      <NumberField label="Threshold" value={shown} onChange={onChange} />
      <input
        type="range"
        class={`${inUse ? 'in-use' : 'idle'} ${reversed ? 'reversed' : ''}`}
        style={{ '--at': `${(100 * (position - min)) / (max - min)}%` }}
        aria-label="Threshold"
        aria-valuetext={formatThreshold(shown)}
        {...{ min, max, step }}
        value={position}
        onInput={({ currentTarget }) => slide(snapped(currentTarget.valueAsNumber, step))}
        onKeyDown={nudge}
        onBlur={() => setAsked(undefined)}
      />
      <div class="threshold-presets">
        {presets.map(({ key, label, about }) => {
          const found = model.thresholds[key]?.threshold;
          if (!withPresets || found === undefined) return null;
          return (
            <button
              key={key}
              type="button"
              title={about}
              aria-pressed={inUse && found === shown}
              onClick={() => onChange(found)}
            >
              {label}
            </button>
          );
        })}
        <button type="button" aria-disabled={!chosen} onClick={() => onChange(undefined)}>
          Reset
        </button>
      </div>
      <p class="muted small">{thresholdRuleOf(model)}</p>
    </div>
  );
}

/** A slider, a field and buttons for a model's threshold, if it has one. Arrow keys with Shift take small steps. */
export function ThresholdControl(props: ThresholdProps) {
  const { score } = props.model;
  return score ? <ScoreThreshold {...props} score={score} /> : null;
}

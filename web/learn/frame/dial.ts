import { type Formatter, formatCount } from '../../ui/format.ts';
import { within } from '../../ui/numbers.ts';
import { type Field, numberField } from './link.ts';

export interface SliderDial {
  kind: 'slider';
  label: string;
  min: number;
  max: number;
  step: number;
  start: number;
  show?: Formatter;
  /** Adds buttons to play, pause and step. Playing takes this long for each step. */
  playMs?: number;
}

interface ChoiceDial {
  kind: 'choice';
  label: string;
  options: readonly string[];
  start: number;
}

/** A button that moves a seed on. */
interface SeedDial {
  kind: 'seed';
  label: string;
  start: number;
}

/** Something that the learner can move. Its value is a number: for a choice, the option's index. */
export type Dial = SliderDial | ChoiceDial | SeedDial;

export const lastSeed = 999_999;

export const slider = (dial: Omit<SliderDial, 'kind'>): SliderDial => ({ kind: 'slider', ...dial });

export function choice(label: string, options: readonly string[]): ChoiceDial {
  return { kind: 'choice', label, options, start: 0 };
}

export const seed = (start = 1): SeedDial => ({ kind: 'seed', label: 'Draw again', start });

function rangeOf(dial: Dial): Pick<SliderDial, 'min' | 'max' | 'step' | 'start'> {
  if (dial.kind === 'slider') return dial;
  return {
    min: 0,
    max: dial.kind === 'seed' ? lastSeed : dial.options.length - 1,
    step: 1,
    start: dial.start,
  };
}

export function valueText(dial: SliderDial | ChoiceDial, value: number): string {
  return dial.kind === 'choice' ? (dial.options[value] ?? '') : (dial.show ?? formatCount)(value);
}

export const fieldOf = (dial: Dial): Field<number> => numberField(rangeOf(dial));

export function withinRange(dial: Dial, value: number): number {
  const { min, max } = rangeOf(dial);
  return within(value, min, max);
}

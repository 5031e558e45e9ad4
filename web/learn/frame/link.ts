// Links that restore a page of the course: `#/learn/NAME?step=2&threshold=0.3&v=1`.
import { mapValues } from '../map-values.ts';

const format = 1;

/** One setting of a page. It is written with `String`, and `parse` gives undefined for what it can't be. */
export interface Field<T> {
  start: T;
  parse(text: string): T | undefined;
}

export type Fields<State> = { [Name in keyof State]: Field<State[Name]> };

interface Restored<State> {
  state: State;
  /** Why the link was set aside for the page's starting state. */
  problem?: string;
}

export function numberField(range: { start: number; min: number; max: number; step: number }): Field<number> {
  return {
    start: range.start,
    parse(text) {
      const value = text.trim() === '' ? Number.NaN : Number(text);
      const fitsStep = !Number.isInteger(range.step) || Number.isInteger(value);
      return fitsStep && value >= range.min && value <= range.max ? value : undefined;
    },
  };
}

export function textField(start: string, maxLength: number): Field<string> {
  return { start, parse: (text) => (text.length <= maxLength ? text : undefined) };
}

/** The format comes last, so that a link that was cut short is known to be damaged. */
export function writeQuery(state: object): string {
  return new URLSearchParams({ ...mapValues(state, String), v: String(format) }).toString();
}

/** A field that the query leaves out keeps its start, so old links outlive new settings. */
export function readQuery<State extends object>(query: string, fields: Fields<State>): Restored<State> {
  const start = mapValues(fields, (field) => field.start) as State;
  if (query === '') return { state: start };

  const { v: version, ...given } = Object.fromEntries(new URLSearchParams(query));
  if (Number(version) > format) {
    return {
      state: start,
      problem:
        'This link was made by a newer Hit & Miss than this one, so the page starts from the beginning.',
    };
  }
  const parsed = Object.entries(given).map(([name, text]) => [
    name,
    Object.hasOwn(fields, name) ? fields[name as keyof State].parse(text) : undefined,
  ]);
  if (version !== String(format) || parsed.some(([, value]) => value === undefined)) {
    return {
      state: start,
      problem: 'This link is damaged or cut short, so the page starts from the beginning. Ask for it again.',
    };
  }
  return { state: { ...start, ...Object.fromEntries(parsed) } };
}

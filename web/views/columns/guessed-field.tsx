import { type Option, SelectField } from '../../ui/fields.tsx';

export function options<T>(...entries: [T, string][]): Option<T>[] {
  return entries.map(([value, label]) => ({ value, label }));
}

interface GuessedProps<T> {
  label: string;
  choices: readonly Option<T>[];
  /** What the user has fixed. */
  value: T | undefined;
  /** What was guessed, if that is known. */
  found?: T;
  onChange: (value: T | undefined) => void;
}

/** A menu whose first entry leaves the matter to be guessed, and says what the guess was. */
export function GuessedField<T>({ label, choices, value, found, onChange }: GuessedProps<T>) {
  const guess = value === undefined && (choices.find((choice) => choice.value === found)?.label ?? found);
  const auto = { value: undefined, label: guess ? `Auto: ${guess}` : 'Auto' };
  return <SelectField stacked label={label} options={[auto, ...choices]} value={value} onChange={onChange} />;
}

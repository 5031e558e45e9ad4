import { useId } from 'preact/hooks';
import type { ScoreKind, Settings } from '#core';
import { Field } from '../../ui/fields.tsx';
import { GuessedField, options } from './guessed-field.tsx';

const scoreKinds = options<ScoreKind>(
  ['probability', 'Probabilities'],
  ['logit', 'Logits'],
  ['raw', 'Other measurements'],
  ['confidence', 'Confidence in the predicted class'],
);
const spellings = options([true, 'Keep apart'], [false, 'Merge']);
const separators = options(
  ['', 'One'],
  [',', 'Several, by comma'],
  [';', 'Several, by semicolon'],
  ['|', 'Several, by bar'],
  [' ', 'Several, by space'],
);

interface ListProps {
  label: string;
  value: string[] | undefined;
  onChange: (value: string[] | undefined) => void;
}

/** A lone comma is the empty list. */
function ListField({ label, value, onChange }: ListProps) {
  const read = (text: string) =>
    text
      .split(',')
      .map((entry) => entry.trim())
      .filter(Boolean);
  return (
    <Field stacked label={label}>
      <input
        placeholder="Auto, or a, b, c"
        value={value ? value.join(', ') || ',' : ''}
        onChange={({ currentTarget }) =>
          onChange(currentTarget.value.trim() ? read(currentTarget.value) : undefined)
        }
      />
    </Field>
  );
}

interface MeaningProps {
  settings: Settings;
  /** Some of the classes, to suggest. */
  classes: readonly string[];
  onChange: (changes: Settings) => void;
}

/** What the values in the columns mean. */
export function MeaningFields({ settings, classes, onChange }: MeaningProps) {
  const suggestions = useId();
  return (
    <>
      <GuessedField
        label="The scores are"
        choices={scoreKinds}
        value={settings.score_kind}
        onChange={(score_kind) => onChange({ score_kind })}
      />
      <Field stacked label="A high score means">
        <input
          list={suggestions}
          placeholder="Auto, or a class"
          value={settings.score_class ?? ''}
          onInput={({ currentTarget }) => onChange({ score_class: currentTarget.value || undefined })}
        />
      </Field>
      <datalist id={suggestions}>
        {[...new Set(classes)].map((label) => (
          <option key={label} value={label} />
        ))}
      </datalist>
      <ListField
        label="Order of class scores"
        value={settings.class_order}
        onChange={(class_order) => onChange({ class_order })}
      />
      <ListField
        label="Read predictions as (0=cat, 1=dog)"
        value={settings.relabel}
        onChange={(relabel) => onChange({ relabel })}
      />
      <ListField
        label="Missing labels"
        value={settings.missing}
        onChange={(missing) => onChange({ missing })}
      />
      <GuessedField
        label="“Cat” and “cat”"
        choices={spellings}
        value={settings.exact_labels}
        onChange={(exact_labels) => onChange({ exact_labels })}
      />
      <GuessedField
        label="Labels in a cell"
        choices={separators}
        value={settings.label_separator}
        onChange={(label_separator) => onChange({ label_separator })}
      />
    </>
  );
}

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

export interface Option<T> {
  value: T;
  label: string;
}

interface Labelled {
  label: string;
  /** Puts the label above the control. */
  stacked?: boolean;
}

interface Choosing<T> {
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** Labels the one control inside it. */
export function Field({ label, stacked, children }: Labelled & { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class={stacked ? 'field stacked' : 'field'}>
      <span>{label}</span>
      {children}
    </label>
  );
}

/** A menu of any values. It needs a `name` unless it stands in a Field. */
export function Select<T>({ options, value, onChange, name }: Choosing<T> & { name?: string }) {
  return (
    <select
      aria-label={name}
      value={options.findIndex((option) => option.value === value)}
      onChange={({ currentTarget }) => {
        const chosen = options[currentTarget.selectedIndex];
        if (chosen) onChange(chosen.value);
      }}
    >
      {options.map((option, index) => (
        <option key={index} value={index}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function SelectField<T>({ label, stacked, ...choosing }: Labelled & Choosing<T>) {
  return (
    <Field label={label} stacked={stacked}>
      <Select name={label} {...choosing} />
    </Field>
  );
}

/** A choice among a few short options, all in view. Only screen readers hear `label`. */
export function Segmented<T>({ label, options, value, onChange }: { label: string } & Choosing<T>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}

interface SearchFieldProps extends Labelled {
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  maxLength?: number;
}

export function SearchField({ label, stacked, onChange, ...input }: SearchFieldProps) {
  return (
    <Field label={label} stacked={stacked}>
      <input type="search" {...input} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
    </Field>
  );
}

interface NumberFieldProps extends Labelled {
  value: number | undefined;
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  whole?: boolean;
  placeholder?: string;
}

/** Reports each valid number as it is typed, with a decimal point or comma, and marks anything else. */
export function NumberField(props: NumberFieldProps) {
  const { label, stacked, value, onChange, min = -Infinity, max = Infinity, whole, placeholder } = props;
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const read = (text: string) => {
    const number = text.trim() === '' ? Number.NaN : Number(text.replace(',', '.').replace('−', '-'));
    return number >= min && number <= max && (!whole || Number.isInteger(number)) ? number : undefined;
  };
  return (
    <Field label={label} stacked={stacked}>
      <input
        type="text"
        class="number-input"
        // A phone's decimal keypad has no minus sign.
        inputMode={min >= 0 ? 'decimal' : 'text'}
        autocomplete="off"
        placeholder={placeholder}
        value={typed ?? String(value ?? '')}
        aria-invalid={Boolean(typed) && read(typed ?? '') === undefined}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          const number = read(currentTarget.value);
          if (number !== undefined) onChange(number);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </Field>
  );
}

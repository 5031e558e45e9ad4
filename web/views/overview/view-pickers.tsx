import { useMemo } from 'preact/hooks';
import type { Summary, View } from '#core';
import { type Option, SelectField } from '../../ui/fields.tsx';
import { shortened } from '../../ui/format.ts';
import './overview.css';

/** A longer menu is slow to build and no help; the class table can be searched instead. */
const mostListed = 300;

interface PickerProps {
  summary: Summary;
  view: View;
  onModel: (model: number) => void;
  onPositive: (positive: number | undefined) => void;
}

const numbered = (names: string[]) => names.map((name, value) => ({ value, label: shortened(name, 40) }));

/** Which model is shown, and which class is positive. */
export function ViewPickers({ summary, view, onModel, onPositive }: PickerProps) {
  const { task, classes, models, positive_index: positive } = summary;
  const options = useMemo((): Option<number | undefined>[] => {
    const listed = numbered(classes).filter(
      ({ value }) => classes.length <= mostListed || value === positive,
    );
    if (task === 'binary') return listed;
    return [
      { value: undefined, label: task === 'multilabel' ? 'None: all labels' : 'None: all classes' },
      ...listed,
    ];
  }, [task, classes, positive]);
  return (
    <div class="row view-pickers">
      {models.length > 1 && (
        <SelectField
          label="Model"
          options={numbered(models.map(({ name }) => name))}
          value={view.model}
          onChange={onModel}
        />
      )}
      {options.length > 1 && (
        <SelectField
          label="Positive class"
          options={options}
          value={view.positive ?? (task === 'binary' ? positive : undefined)}
          onChange={onPositive}
        />
      )}
    </div>
  );
}

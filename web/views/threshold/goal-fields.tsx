import type { Aim, Conditions, Goal } from '#core';
import { NumberField, SelectField } from '../../ui/fields.tsx';
import { shifted } from '../../ui/numbers.ts';

/** Each with the value that it starts at. */
const aims: { value: Aim; label: string; start: number }[] = [
  { value: 'f1', label: 'Best F1', start: 0 },
  { value: 'f_beta', label: 'Best F-beta', start: 2 },
  { value: 'youden', label: 'Best Youden’s J', start: 0 },
  { value: 'corner', label: 'Nearest the ROC corner', start: 0 },
  { value: 'recall', label: 'Recall at least…', start: 0.9 },
  { value: 'precision', label: 'Precision at least…', start: 0.9 },
  { value: 'specificity', label: 'Specificity at least…', start: 0.9 },
  { value: 'top_k', label: 'Top k cases', start: 50 },
  { value: 'cost', label: 'Lowest cost', start: 0 },
];

export const aboveZero = 1e-12;

export interface ConditionsProps {
  conditions: Conditions;
  onConditions: (changes: Partial<Conditions>) => void;
}

interface GoalProps {
  goal: Goal;
  onGoal: (goal: Goal) => void;
}

export function CostFields({ conditions, onConditions }: ConditionsProps) {
  const field = (label: string, key: 'miss_cost' | 'false_alarm_cost') => (
    <NumberField
      stacked
      label={label}
      min={aboveZero}
      max={1e15}
      value={conditions[key]}
      onChange={(cost) => onConditions({ [key]: cost })}
    />
  );
  return (
    <>
      {field('Cost of a miss', 'miss_cost')}
      {field('Cost of a false alarm', 'false_alarm_cost')}
    </>
  );
}

function GoalValue({ goal: { aim, value }, onGoal }: GoalProps) {
  const onChange = (next: number) => onGoal({ aim, value: next });
  if (aim === 'f_beta')
    return <NumberField stacked label="Beta" min={aboveZero} max={1e6} value={value} onChange={onChange} />;
  if (aim === 'top_k')
    return <NumberField stacked label="Cases" whole min={1} max={1e15} value={value} onChange={onChange} />;
  if (aim !== 'recall' && aim !== 'precision' && aim !== 'specificity') return null;
  return (
    <NumberField
      stacked
      label="Percent"
      min={aboveZero}
      max={100}
      value={shifted(value, 2)}
      onChange={(percent) => onChange(shifted(percent, -2))}
    />
  );
}

export function GoalFields({ goal, onGoal, ...costs }: GoalProps & ConditionsProps) {
  const onAim = (aim: Aim) => onGoal({ aim, value: aims.find(({ value }) => value === aim)?.start ?? 0 });
  return (
    <div class="row">
      <SelectField stacked label="Goal" options={aims} value={goal.aim} onChange={onAim} />
      {goal.aim === 'cost' ? <CostFields {...costs} /> : <GoalValue goal={goal} onGoal={onGoal} />}
    </div>
  );
}

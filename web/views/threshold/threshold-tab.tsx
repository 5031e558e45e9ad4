import { type Result, setThreshold } from '../../page/state.ts';
import { Unanswered } from '../../ui/unanswered.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { ThresholdControl } from '../overview/threshold-control.tsx';
import { changeConditions, conditions } from './choices.ts';
import { GoalCard } from './goal-card.tsx';
import { ThresholdView } from './threshold-view.tsx';

const title = 'No threshold to choose';

export function ThresholdTab({ questions, view, summary }: Result) {
  const { positive = '', models } = summary;
  const place = conditions.value;
  const now = useAnswer(
    async () => ({ effect: await questions.thresholdEffect(view, place), conditions: place, positive }),
    [view, place],
  );
  const swept = useAnswer(() => questions.thresholdSweep(view, place), [view.model, view.positive, place]);
  const model = models[view.model];
  if (!now.answer || !model) return <Unanswered title={title} problem={now.problem} />;

  const control = model.score && swept.answer && <ThresholdControl model={model} onChange={setThreshold} />;
  return (
    <ThresholdView
      {...now.answer}
      sweep={swept.answer}
      control={control || <Unanswered title={title} problem={swept.problem} />}
      chooser={<GoalCard questions={questions} view={view} />}
      onThreshold={setThreshold}
      onConditions={changeConditions}
    />
  );
}

import { ProblemNotice } from '../../ui/notice.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { Control } from './controls.tsx';
import type { Dial } from './dial.ts';
import type { Lesson, Stage, Step } from './lesson.ts';
import { Question } from './question.tsx';

interface StepViewProps {
  step: Step;
  stage: Stage;
  dials: Record<string, Dial>;
  /** Some dial has left its start. */
  isMoved: boolean;
  fileId?: number;
}

/** One step. It stays mounted from step to step, so that cases glide to their next places. */
export function StepView({ step, stage, dials, isMoved, fileId }: StepViewProps) {
  const { answer, problem, pending } = useAnswer(
    async () => ({ shown: step, ...(await step.show(stage)) }),
    [step, fileId, JSON.stringify(stage.at)],
  );
  const { title, keep } = answer?.shown ?? step;
  return (
    <div class="scene" aria-busy={pending}>
      <div class={isMoved ? 'scene-words' : 'scene-words scene-unmoved'}>
        <h2 aria-live="polite">{title}</h2>
        {answer?.text}
        {answer?.guess && <Question key={title} {...answer.guess} />}
        <p class="keep">{keep}</p>
      </div>
      <div class="scene-figure">{problem ? <ProblemNotice problem={problem} /> : answer?.figure}</div>
      <div key={step.title} class="dials">
        {step.controls.map((name) => {
          const dial = dials[name];
          const onChange = (value: number) => stage.set({ [name]: value });
          return (
            dial && (
              <Control key={name} dial={dial} value={stage.at[name] ?? dial.start} onChange={onChange} />
            )
          );
        })}
      </div>
    </div>
  );
}

export function QuestionView({ lesson }: { lesson: Lesson }) {
  const { answer, problem, pending } = useAnswer(lesson.question, [lesson]);
  return (
    <div class="closing" aria-busy={pending}>
      <section class="scene-words">
        <h2>To keep</h2>
        <ul>
          {lesson.steps.map(({ keep }) => (
            <li key={keep}>{keep}</li>
          ))}
        </ul>
        {lesson.credit && <p class="muted small">{lesson.credit}</p>}
      </section>
      <section class="closing-question">
        <h2>Check yourself</h2>
        {problem && <ProblemNotice problem={problem} />}
        {answer && <Question {...answer} />}
      </section>
    </div>
  );
}

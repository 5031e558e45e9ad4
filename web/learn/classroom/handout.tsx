import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ProblemNotice } from '../../ui/notice.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { type Dial, valueText } from '../frame/dial.ts';
import { type Lesson, type Step, startOf, type Values } from '../frame/lesson.ts';
import { AnswerKey, Question } from '../frame/question.tsx';
import './handout.css';

/** On from the Print button or the browser's own command, until the printing is over. */
export function usePrinting() {
  const [cause, setCause] = useState<'button' | 'browser'>();
  useLayoutEffect(() => {
    const before = () => setCause((known) => known ?? 'browser');
    const after = () => setCause(undefined);
    addEventListener('beforeprint', before);
    addEventListener('afterprint', after);
    return () => {
      removeEventListener('beforeprint', before);
      removeEventListener('afterprint', after);
    };
  }, []);
  return {
    isOn: cause !== undefined,
    start: () => setCause('button'),
    // A script's print() takes the page as it is, so the handout must be there first.
    onReady: () => cause === 'button' && print(),
  };
}

function settingText(dial: Dial | undefined, value = 0): string | undefined {
  return dial && dial.kind !== 'seed' ? `${dial.label}: ${valueText(dial, value)}` : undefined;
}

async function pagesOf(lesson: Lesson) {
  const scene = async (step: Step) => {
    const at = { ...startOf(lesson, step), ...(step.printed as Values | undefined) };
    const settings = step.controls
      .flatMap((name) => settingText(lesson.dials[name], at[name]) ?? [])
      .join(' · ');
    return { step, settings, ...(await step.show({ at, set() {} })) };
  };
  return { scenes: await Promise.all(lesson.steps.map(scene)), question: await lesson.question() };
}

/** A whole lesson for paper: every step, never on the learner's file, and the answers last. */
export function Handout({ lesson, onReady }: { lesson: Lesson; onReady: () => void }) {
  const { answer, problem } = useAnswer(() => pagesOf(lesson), [lesson]);
  useEffect(() => void (answer && onReady()), [answer]);
  if (!answer) return problem && <ProblemNotice problem={problem} />;

  const { scenes, question } = answer;
  return (
    <article class="handout">
      {scenes.map(({ step, settings, text, guess, figure }, index) => (
        <section key={step.title} class="scene-words">
          <h2>
            Step {index + 1}. {step.title}
          </h2>
          {text}
          {guess && <Question {...guess} />}
          <figure>
            {figure}
            <figcaption class="muted">{settings}</figcaption>
          </figure>
          <p class="keep">{step.keep}</p>
        </section>
      ))}
      <section class="closing-question">
        <h2>Check yourself</h2>
        <Question {...question} />
      </section>
      <section class="handout-answers">
        <h2>Answers</h2>
        {scenes.map(
          ({ step, guess }, index) =>
            guess && <AnswerKey key={step.title} name={`Step ${index + 1}`} {...guess} />,
        )}
        <AnswerKey name="Check yourself" {...question} />
        {lesson.credit && <p class="muted">{lesson.credit}</p>}
      </section>
    </article>
  );
}

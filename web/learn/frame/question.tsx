import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import './question.css';

export interface Answer {
  label: string;
  right?: boolean;
  /** Why it is right, or which mistake leads to it. */
  why: ComponentChildren;
}

export interface QuestionProps {
  ask: ComponentChildren;
  answers: readonly Answer[];
}

/** Answers back at each try. On paper it lists the answers; see `AnswerKey`. Give each question a key. */
export function Question({ ask, answers }: QuestionProps) {
  const id = useId();
  const [tried, setTried] = useState<readonly number[]>([]);
  const last = answers[tried.at(-1) ?? -1];
  return (
    <div class="question">
      <p id={id} class="question-ask">
        {ask}
      </p>
      <fieldset class="question-answers" aria-labelledby={id}>
        {answers.map(({ label, right }, index) => (
          <button
            key={label}
            type="button"
            data-verdict={tried.includes(index) ? (right ? 'right' : 'wrong') : undefined}
            aria-pressed={index === tried.at(-1)}
            onClick={() => setTried([...tried, index])}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <p class="question-verdict" role="status" data-verdict={last && (last.right ? 'right' : 'wrong')}>
        {last && (
          <>
            <strong>{last.right ? 'Right.' : 'Not quite.'}</strong> {last.why}
          </>
        )}
      </p>
    </div>
  );
}

export function AnswerKey({ name, answers }: QuestionProps & { name: string }) {
  const right = answers.find((answer) => answer.right);
  return (
    <p>
      <strong>{name}:</strong> {right?.label}. {right?.why}
    </p>
  );
}

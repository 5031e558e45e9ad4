import type { Problem, Question } from '#core';
import { shortened } from '../ui/format.ts';
import { Notice, ProblemNotice } from '../ui/notice.tsx';
import { ColumnChooser } from '../views/columns/column-chooser.tsx';
import { inPageWords } from '../views/columns/page-words.ts';
import { browse } from './file-picker.tsx';
import { dismissSetback, load, reload } from './loading.ts';
import { result, type Setback, saved } from './state.ts';

/** The causes that no other way of reading the file would mend. */
const pastMending: Problem['cause'][] = ['not_a_table', 'unreadable'];

const namesOf = (files: { name: string }[]) => shortened(files.map(({ name }) => name).join(', '), 40);

function Asking({ question: { message, choices } }: { question: Question }) {
  const buttons = choices.map(({ label, settings }, index) => (
    <button
      key={index}
      type="button"
      class={index === 0 ? 'primary' : undefined}
      onClick={() => reload(settings)}
    >
      {label}
    </button>
  ));
  return (
    <Notice tone="question" actions={choices.length > 0 && buttons}>
      <strong>{message}</strong>
    </Notice>
  );
}

/** A question or an error, with every way on from it. */
export function SetbackScreen({ setback }: { setback: Setback }) {
  const { inputs, settings, files, earlier } = setback;
  const cause = setback.state === 'error' ? setback.problem.cause : undefined;
  const hasSettings = Object.values(settings).some((value) => value !== undefined);
  const canMend = cause
    ? !pastMending.includes(cause) && inputs.some(({ size }) => size > 0)
    : files.length > 0;
  const bestGuess = setback.state === 'needs-choice' ? setback.question.choices[0]?.settings : undefined;
  const lacksColumns = !cause || cause === 'unsuitable';
  const previous = result.value?.inputs ?? saved.value?.report.inputs;

  return (
    <div class="stack">
      <h1 class="lead">
        {cause ? `${namesOf(inputs)} could not be evaluated` : `A question about ${namesOf(inputs)}`}
      </h1>
      {setback.state === 'error' ? (
        <ProblemNotice problem={{ ...setback.problem, remedy: inPageWords(setback.problem.remedy ?? '') }} />
      ) : (
        <Asking question={setback.question} />
      )}
      <div class="row">
        <button type="button" onClick={dismissSetback}>
          {previous ? `Back to the result of ${namesOf(previous)}` : 'Back to the start'}
        </button>
        {cause === 'unreadable' && (
          <button type="button" onClick={() => reload(settings)}>
            Try again
          </button>
        )}
        {hasSettings && (
          <button type="button" onClick={() => reload({})}>
            Guess everything again
          </button>
        )}
        {lacksColumns && earlier.length > 0 && (
          <button type="button" onClick={() => load([...earlier, ...inputs])}>
            Evaluate together with {namesOf(earlier)}
          </button>
        )}
        {lacksColumns && (
          <button type="button" onClick={() => browse(inputs)}>
            Add a file with the truth or predictions
          </button>
        )}
      </div>
      {canMend && (
        <ColumnChooser
          files={files}
          settings={bestGuess ?? settings}
          onReread={(next) => reload(next, true)}
          onApply={reload}
        />
      )}
    </div>
  );
}

import { useMemo } from 'preact/hooks';
import { PageBar } from '../../classroom/page-bar.tsx';
import { lastSeed } from '../../frame/dial.ts';
import { numberField } from '../../frame/link.ts';
import { useLink } from '../../frame/use-link.ts';
import { ExerciseCard, WorkedAnswers } from './exercise-card.tsx';
import { drawSheet } from './exercises.ts';
import './practice.css';

export function Practice() {
  const linked = useLink({ sheet: numberField({ start: 1, min: 1, max: lastSeed, step: 1 }) });
  const { sheet } = linked.state;
  const exercises = useMemo(() => drawSheet(sheet), [sheet]);
  const drawAgain = () => linked.update({ sheet: 1 + Math.floor(Math.random() * lastSeed) });
  return (
    <div class="practice">
      <PageBar title="Practice" linked={linked} />
      <div class="row practice-lead">
        <p>Sheet {sheet}. Give each figure to two decimals, as a percentage or as a fraction.</p>
        <button type="button" class="screen-only" onClick={drawAgain}>
          Draw another sheet
        </button>
        <p class="practice-name">Name:</p>
      </div>
      <div key={sheet} class="exercises">
        {exercises.map((exercise, index) => (
          <ExerciseCard key={index} number={index + 1} exercise={exercise} />
        ))}
      </div>
      <section class="practice-key">
        <h2>Answers to sheet {sheet}</h2>
        {exercises.map((exercise, index) => (
          <section key={index}>
            <h3>
              {index + 1}. {exercise.story.title}
            </h3>
            <WorkedAnswers {...exercise} />
          </section>
        ))}
      </section>
    </div>
  );
}

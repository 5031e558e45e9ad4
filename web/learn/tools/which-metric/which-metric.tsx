import { metricInfo } from '../../../ui/metrics.ts';
import { PageBar } from '../../classroom/page-bar.tsx';
import type { Fields } from '../../frame/link.ts';
import { useLink } from '../../frame/use-link.ts';
import { mapValues } from '../../map-values.ts';
import { LessonLink } from '../lesson-link.tsx';
import { type Advice, adviceFor, type Needs, questions, topicsFor } from './advice.ts';
import './which-metric.css';

function fieldsOfQuestions(): Fields<Needs> {
  return mapValues(questions, ({ answers }) => ({
    start: '',
    parse: (text: string) => (text === '' || Object.hasOwn(answers, text) ? text : undefined),
  })) as Fields<Needs>;
}

function Recommendation({ title, reason, caution, metrics, lessons }: Advice) {
  return (
    <>
      <h2>{title}</h2>
      <p>{reason}</p>
      <p>
        <strong>Take care.</strong> {caution}
      </p>
      <h3>Report, each with its interval</h3>
      <ul>
        {metrics.map(metricInfo).map((info) => (
          <li key={info?.id}>
            <strong>{info?.name}.</strong> {info?.meaning}
          </li>
        ))}
      </ul>
      <p class="row">
        {lessons.map((slug) => (
          <LessonLink key={slug} slug={slug} />
        ))}
      </p>
    </>
  );
}

export function WhichMetric() {
  const linked = useLink(fieldsOfQuestions());
  const { state, update } = linked;
  const advice = adviceFor(state);
  return (
    <div class="stack">
      <PageBar title="Which metric do I need?" linked={linked} />
      <div class="which-metric">
        <div class="stack">
          {topicsFor(state).map((topic, index) => (
            <fieldset key={topic}>
              <legend>
                {index + 1}. {questions[topic].ask}
              </legend>
              {Object.entries(questions[topic].answers).map(([key, label]) => (
                <label key={key}>
                  <input
                    type="radio"
                    name={topic}
                    checked={state[topic] === key}
                    onChange={() => update({ [topic]: key })}
                  />
                  {label}
                </label>
              ))}
            </fieldset>
          ))}
        </div>
        <section
          class={advice ? 'advice' : 'advice advice-awaited'}
          aria-label="Recommendation"
          aria-live="polite"
        >
          {advice ? (
            <Recommendation {...advice} />
          ) : (
            <p>Answer the questions, and a recommendation appears here.</p>
          )}
        </section>
      </div>
    </div>
  );
}

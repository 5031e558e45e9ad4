import { useMemo, useState } from 'preact/hooks';
import type { Summary, View } from '#core';
import { bootstrap } from '../../../engine/bootstrap.ts';
import { type Answers, forwarding, type Questions } from '../../../engine/questions.ts';
import { Card } from '../../../ui/card.tsx';
import { FigureText } from '../../../ui/figure.tsx';
import { metricFormat, metricInfo, metricRegistry } from '../../../ui/metrics.ts';
import { resampling } from '../../../views/intervals/choices.ts';
import { ResamplingStatus } from '../../../views/intervals/resampling-status.tsx';
import { resamplingOf } from '../../../views/intervals/sentences.ts';
import { useResampled } from '../../../views/intervals/use-resampled.ts';
import { ClassTable } from '../../../views/overview/class-table.tsx';
import { Explanation } from '../../../views/overview/figures/formula.tsx';
import { Headline } from '../../../views/overview/figures/headline.tsx';
import { ConfusionMatrix } from '../../../views/overview/matrix/confusion-matrix.tsx';
import { matrixOf } from '../../../views/overview/matrix/matrix.ts';
import { baselineOf, sidesOf, verdictOf } from '../../../views/overview/sentences.ts';
import { ViewPickers } from '../../../views/overview/view-pickers.tsx';
import { present } from '../../frame/material.ts';

/** Answers each question in a task of its own, so that typing goes on between the slices of a bootstrap. */
function unhurried(answers: Answers): Questions {
  return forwarding(async (name, args) => {
    await new Promise((resume) => setTimeout(resume));
    return Reflect.apply(answers[name as keyof Answers], undefined, args);
  });
}

export interface Examined {
  answers: Answers;
  view: View;
  summary: Summary;
}

interface MatrixResultsProps extends Examined {
  onPositive: (positive: number | undefined) => void;
  onBeta: (beta: number) => void;
}

export function MatrixResults({ answers, view, summary, onPositive, onBeta }: MatrixResultsProps) {
  const [opened, setOpened] = useState<string | undefined>(undefined);
  const questions = useMemo(() => unhurried(answers), [answers]);
  const options = { ...resampling.value, scores: false, bands: false };
  const job = useResampled(questions, [view, options], true, (watching) =>
    bootstrap(questions, view, options, watching),
  );

  const { task, classes, beta } = summary;
  const model = present(summary.models[0]);
  const { outcomes } = model;
  const sides = sidesOf(summary);
  const metrics = { ...model.metrics, ...job.answer?.metrics };
  const matrix = present(matrixOf(summary, model));
  return (
    <div class="stack overview">
      <header class="row typed-verdict">
        <div>
          <p class="lead" aria-live="polite" aria-atomic="true">
            {verdictOf(summary, 0)}
          </p>
          <p class="muted">{baselineOf(summary, model)}</p>
        </div>
        <ViewPickers {...{ summary, view, onPositive }} onModel={() => {}} />
      </header>
      <Headline
        {...{ metrics, task, outcomes, sides, beta, opened }}
        onOpen={setOpened}
        onParameters={(parameters) => onBeta(parameters.beta ?? beta)}
      >
        <ResamplingStatus jobs={[job]} done={job.answer ? `Bootstrap: ${resamplingOf(job.answer)}.` : ''} />
      </Headline>
      <div class="many-class-views" style={{ '--classes': classes.length }}>
        <ConfusionMatrix matrix={matrix} lit={opened ? metricInfo(opened)?.cells : undefined} />
        <ClassTable
          classes={classes}
          report={model.report}
          positive={summary.positive_index}
          onOpen={task === 'binary' ? undefined : onPositive}
        />
      </div>
      <Card
        title="Every figure, worked out"
        class="worked-figures"
        hint={'f_beta' in metrics && `F-beta is taken at β = ${beta}.`}
      >
        {metricRegistry.map((info) => {
          const figure = metrics[info.id];
          return (
            figure && (
              <div key={info.id} class="worked-figure">
                <p class="worked-value">
                  <FigureText figure={{ ...figure, ci: undefined }} format={metricFormat(info.id)} />
                </p>
                <Explanation {...{ info, figure, outcomes, sides, beta }} />
              </div>
            )
          );
        })}
      </Card>
    </div>
  );
}

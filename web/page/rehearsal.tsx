import { type ComponentChild, render } from 'preact';
import { Chart } from '../charts/chart.tsx';
import { rocChart } from '../charts/overview/roc.ts';
import { examine } from '../engine/local.ts';
import { histogramBins, firstView as view } from '../views/overview/answers.ts';
import { Overview } from '../views/overview/overview.tsx';
import { result } from './state.ts';

const pauseMs = 30;

/** Lays a view out and takes it away again before anything is painted. */
function renderUnseen(content: ComponentChild): void {
  const stage = document.body.appendChild(document.createElement('div'));
  render(content, stage);
  render(null, stage);
  stage.remove();
}

/**
 * The first overview costs several times as much as later ones, since its code must be compiled and its fonts
 * loaded. This pays for that with made-up data, in short tasks, before a file has been read.
 */
export async function rehearse(): Promise<void> {
  const ask = examine('simulate', { separation: 1.5, spread: 1, prevalence: 0.4, stretch: 1, size: 300 });
  const chart = () => <Chart describe={(theme) => rocChart({ curves: ask.curves(view) }, theme)} />;
  const overview = () => (
    <Overview
      view={view}
      summary={ask.summary(view)}
      curves={ask.curves(view)}
      histogram={ask.histogram(view, histogramBins)}
      onThreshold={() => {}}
    />
  );
  for (const scene of [chart, overview]) {
    await new Promise((resume) => setTimeout(resume, pauseMs));
    if (!result.value) renderUnseen(scene());
  }
}

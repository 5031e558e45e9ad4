import { type ComponentChild, render } from 'preact';
import { Chart } from '../charts/chart.tsx';
import { rocChart } from '../charts/overview/roc.ts';
import { examine } from '../engine/local.ts';
import { type Answers, forwarding } from '../engine/questions.ts';
import { samples } from '../samples/samples.ts';
import { histogramBins, firstView as view } from '../views/defaults.ts';
import { ResultScreen } from './result-screen.tsx';
import { pageState, type Result, result } from './state.ts';

const binary = examine('simulate', { separation: 1.5, spread: 1, prevalence: 0.4, stretch: 1, size: 5000 });

function chart(): ComponentChild {
  const curves = binary.curves(view);
  return <Chart describe={(theme) => rocChart({ curves }, theme)} />;
}

const report = (ask: Answers) => (): ComponentChild => {
  const made: Result = {
    id: 0,
    state: 'ready',
    inputs: [],
    settings: {},
    files: [],
    questions: forwarding(() => new Promise(() => {})),
    close: () => {},
    view,
    summary: ask.summary(view),
    curves: ask.curves(view),
    histogram: ask.histogram(view, histogramBins),
  };
  return <ResultScreen result={made} />;
};

/** They gain more than they take from a load that is under way. The lone chart keeps each task short. */
const firstScenes = [chart, report(binary)];
/** A browser optimises only the code that has run often. */
const laterScenes = [
  report(examine('evaluateCsv', samples.sevenClassifiers.text)),
  report(examine('evaluateCsv', samples.digits.text)),
  ...Array.from({ length: 8 }, () => report(binary)),
];

const pause = () => new Promise((resume) => setTimeout(resume, 10));

/** Lays each scene out and takes it away again before anything is painted. */
async function renderUnseen(scenes: (() => ComponentChild)[], isWanted: () => boolean): Promise<void> {
  for (const scene of scenes) {
    await pause();
    if (!isWanted()) return;
    const content = scene();
    await pause();
    if (!isWanted()) return;
    const stage = document.createElement('div');
    document.querySelector('main')?.append(stage);
    render(content, stage);
    render(null, stage);
    stage.remove();
  }
}

/**
 * The first report costs several times as much as later ones, since its code must be compiled and its fonts
 * loaded. This pays for that in short tasks, while the user looks for a file.
 */
export async function rehearse(): Promise<void> {
  await renderUnseen(firstScenes, () => !result.value);
  await renderUnseen(laterScenes, () => pageState.value === 'empty');
}

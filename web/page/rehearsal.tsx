import { render } from 'preact';
import { examine } from '../engine/local.ts';
import { type Answers, forwarding } from '../engine/questions.ts';
import { samples } from '../samples/samples.ts';
import { histogramBins, firstView as view } from '../views/defaults.ts';
import { ResultScreen } from './result-screen.tsx';
import { pageState, type Result, result } from './state.ts';

const binary = examine('simulate', { separation: 1.5, spread: 1, prevalence: 0.4, stretch: 1, size: 5000 });
const manyClasses = examine('evaluateCsv', samples.digits.text);
const manyModels = examine('evaluateCsv', samples.sevenClassifiers.text);
/** A browser optimises only the code that has run often. */
const scenes = [binary, manyClasses, manyModels, binary, binary, binary, binary, binary];

const pause = () => new Promise((resume) => setTimeout(resume, 30));

function resultOf(ask: Answers): Result {
  return {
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
}

/** Lays a result out and takes it away again before anything is painted. */
function renderUnseen(made: Result): void {
  const stage = document.createElement('div');
  document.querySelector('main')?.append(stage);
  render(<ResultScreen result={made} />, stage);
  render(null, stage);
  stage.remove();
}

/**
 * The first report costs twice as much as later ones, since its code must be compiled and its fonts loaded.
 * This pays for that in short tasks, while the user looks for a file.
 */
export async function rehearse(): Promise<void> {
  for (const [turn, scene] of scenes.entries()) {
    await pause();
    const made = resultOf(scene);
    await pause();
    // The first scene gains more than it takes from a load that is under way. The others do not.
    if (result.value || (turn > 0 && pageState.value !== 'empty')) return;
    renderUnseen(made);
  }
}

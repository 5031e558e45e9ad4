import { computed } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { formatBytes } from '../ui/format.ts';
import { ProgressCard } from '../ui/progress-card.tsx';
import { SavedScreen } from '../views/saved/saved-screen.tsx';
import { pastedFiles } from '../views/start/incoming.ts';
import { Start } from '../views/start/start.tsx';
import { browse, takeFiles } from './file-picker.tsx';
import { cancelLoad } from './loading.ts';
import { ResultScreen } from './result-screen.tsx';
import { SetbackScreen } from './setback-screen.tsx';
import {
  choosing,
  isAtStart,
  loading,
  pageState,
  progress,
  result,
  saved,
  setback,
  shownSource,
} from './state.ts';

const phase = computed(() => (progress.value < 1 ? 'Reading' : 'Evaluating'));

function Progress({ inputs }: { inputs: File[] }) {
  const size = inputs.reduce((sum, file) => sum + file.size, 0);
  return (
    <ProgressCard label="Share read" share={progress} onCancel={cancelLoad}>
      {phase} <strong>{inputs.map(({ name }) => name).join(', ')}</strong>{' '}
      <span class="muted">{formatBytes(size)}</span>
    </ProgressCard>
  );
}

function Screen() {
  const inputs = loading.value?.inputs;
  if (isAtStart.value) return <Start onBrowse={() => browse()} onFiles={takeFiles} />;
  // The same files stay in view while they are read again; others must not be taken for the new ones.
  if (inputs && inputs !== shownSource.value?.inputs) return null;
  if (setback.value) return <SetbackScreen setback={setback.value} />;
  if (result.value) return <ResultScreen result={result.value} />;
  return saved.value && <SavedScreen {...saved.value} />;
}

export function Evaluator() {
  useLayoutEffect(() => {
    const paste = (event: ClipboardEvent) => takeFiles(pastedFiles(event));
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, []);
  useLayoutEffect(() => {
    const hasLostFocus = document.activeElement === document.body && pageState.value !== 'empty';
    if (hasLostFocus) document.querySelector('main')?.focus({ preventScroll: true });
  }, [pageState.value, choosing.value]);

  return (
    <>
      {loading.value && <Progress inputs={loading.value.inputs} />}
      <Screen />
    </>
  );
}

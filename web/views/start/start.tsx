import { useState } from 'preact/hooks';
import { samples } from '../../samples/samples.ts';
import { textFile } from './incoming.ts';
import './start.css';

const example = 'actual,predicted,p_spam\nspam,spam,0.94\nham,spam,0.61\nham,ham,0.08';

interface StartProps {
  onBrowse: () => void;
  onFiles: (files: File[]) => void;
}

function TypedTable({ onFiles }: Pick<StartProps, 'onFiles'>) {
  const [text, setText] = useState(example);
  return (
    <div class="start-example">
      <label for="typed-table">
        <strong>What a file looks like</strong> A row for each case: the truth, and a predicted label, a score
        or both. Any column names will do.
      </label>
      <textarea
        id="typed-table"
        rows={4}
        wrap="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="button" onClick={() => onFiles([textFile('Typed rows', text)])}>
        Evaluate these rows
      </button>
    </div>
  );
}

export function Start({ onBrowse, onFiles }: StartProps) {
  return (
    <div class="start">
      <header>
        <h1>How good is your classifier?</h1>
        <p>
          Drop a file of true labels and predictions to see what it gets right, what it misses, and how sure
          you can be.
        </p>
      </header>

      <div class="start-inputs">
        <div class="drop-zone">
          <svg viewBox="0 0 48 48" aria-hidden="true">
            <path d="M24 6v24m-9-9 9 9 9-9M8 31v6a4 4 0 0 0 4 4h24a4 4 0 0 0 4-4v-6" />
          </svg>
          <p class="lead">Drop your predictions here</p>
          <button type="button" class="primary" onClick={onBrowse}>
            Choose files
          </button>
          <p class="muted small">
            CSV, Excel, Parquet or JSON Lines, or paste cells from a spreadsheet. The truth may be in a second
            file.
          </p>
          <p class="drop-promise">Your file never leaves this browser.</p>
        </div>
        <TypedTable onFiles={onFiles} />
      </div>

      <section class="stack">
        <h2>Try a sample</h2>
        <div class="start-cards">
          {Object.values(samples).map(({ title, about, file }) => (
            <button key={title} type="button" class="start-card" onClick={() => onFiles([file])}>
              <strong>{title}</strong> <span>{about}</span>
            </button>
          ))}
        </div>
      </section>

      <section class="stack">
        <h2>No file?</h2>
        <div class="start-cards">
          <a class="button start-card" href="#/learn/matrix">
            <strong>Type a matrix</strong>{' '}
            <span>Have only the counts from a paper? Get every figure with its interval.</span>
          </a>
          <a class="button start-card" href="#/learn">
            <strong>Learn</strong>{' '}
            <span>Short, hands-on lessons on precision, recall, thresholds, ROC and luck.</span>
          </a>
        </div>
      </section>
    </div>
  );
}

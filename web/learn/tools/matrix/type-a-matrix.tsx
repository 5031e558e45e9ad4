import { useMemo, useState } from 'preact/hooks';
import type { Problem } from '#core';
import { examine } from '../../../engine/local.ts';
import { toProblem } from '../../../engine/problem.ts';
import { Card } from '../../../ui/card.tsx';
import { quoted } from '../../../ui/format.ts';
import { ProblemNotice } from '../../../ui/notice.tsx';
import { firstView } from '../../../views/defaults.ts';
import { PageBar } from '../../classroom/page-bar.tsx';
import { type Fields, numberField } from '../../frame/link.ts';
import { useLink } from '../../frame/use-link.ts';
import {
  type Axis,
  countsOf,
  type Grid,
  gridField,
  gridOf,
  gridText,
  mostClasses,
  otherAxis,
  plainNames,
} from './grid.ts';
import { GridEditor } from './grid-editor.tsx';
import { likelyPositive } from './likely-positive.ts';
import { type Examined, MatrixResults } from './matrix-results.tsx';
import { type PastedMatrix, readMatrix } from './paste/read-matrix.ts';
import './type-a-matrix.css';

/** The first of two classes, or none of many. */
const unchosen = -1;

interface Typed {
  grid: string;
  rows: Axis;
  positive: number;
  beta: number;
}

const fields: Fields<Typed> = {
  grid: gridField,
  rows: { start: 'actual', parse: (text) => (text === 'actual' || text === 'predicted' ? text : undefined) },
  positive: numberField({ start: unchosen, min: unchosen, max: mostClasses - 1, step: 1 }),
  beta: numberField({ start: firstView.beta, min: 0.001, max: 1000, step: 0.001 }),
};

function examined({ grid: text, rows, positive, beta }: Typed): Examined | { problem: Problem } {
  try {
    const grid = gridOf(text);
    const classes = grid.names.map((name) => name.trim());
    const answers = examine('fromMatrix', classes, countsOf(grid, rows));
    const view = { ...firstView, beta, positive: positive in classes ? positive : undefined };
    return { answers, view, summary: answers.summary(view) };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

/** The pasted names, or else any that were typed for as many classes. */
function namesFor({ names, counts, isArray }: PastedMatrix, typed: string[]): string[] {
  const plain = plainNames(counts.length);
  if (names) return names;
  if (typed.length === plain.length && typed.some((name, index) => name !== plain[index])) return typed;
  return isArray ? plain.map((_, index) => String(index)) : plain;
}

function readingOf({ names, rows, remarks }: PastedMatrix, used: Grid): string {
  const axes = rows
    ? `By its headings, the rows are the ${rows} classes.`
    : 'It does not say which axis is which, so the rows are taken as the actual classes.';
  const naming = names ? [] : [`It names none, so check that ${quoted(used.names[0])} comes first.`];
  return [`Read a matrix of ${used.names.length} classes.`, ...naming, axes, ...remarks].join(' ');
}

export function TypeAMatrix() {
  const linked = useLink(fields);
  const { state, update } = linked;
  const [pasted, setPasted] = useState<{ text: string; reading?: string; problem?: Problem }>({ text: '' });
  const grid = gridOf(state.grid);
  const result = useMemo(() => examined(state), [state]);

  const edit = (next: Grid) => {
    const isResized = next.names.length !== grid.names.length;
    update({ grid: gridText(next), ...(isResized && { positive: unchosen }) });
    setPasted({ text: pasted.text });
  };
  const read = (text: string) => {
    try {
      const matrix = readMatrix(text);
      const { counts, rows = 'actual' } = matrix;
      const next = { names: namesFor(matrix, grid.names), cells: counts.map((line) => line.map(String)) };
      const positive = counts.length === 2 ? likelyPositive(next.names, countsOf(next, rows)) : unchosen;
      update({ grid: gridText(next), rows, positive });
      setPasted({ text, reading: readingOf(matrix, next) });
    } catch (error) {
      setPasted({ text, problem: toProblem(error) });
    }
  };
  const swap = () => {
    update({ rows: otherAxis(state.rows) });
    setPasted({ text: pasted.text });
  };

  return (
    <div class="stack typed-matrix">
      <PageBar title="Type a matrix" linked={linked} />
      <div class="typed-input">
        <Card title="Counts" class="typed-grid">
          <GridEditor grid={grid} rows={state.rows} onGrid={edit} onSwap={swap} onPaste={read} />
        </Card>
        <Card title="Or paste one" class="typed-paste screen-only">
          <textarea
            aria-label="Matrix as text"
            rows={4}
            wrap="off"
            spellcheck={false}
            placeholder={'Cells, Markdown, R or Python:\n[[70  1]\n [ 4 39]]'}
            value={pasted.text}
            onInput={({ currentTarget: { value }, inputType }) => {
              setPasted({ text: value });
              if (inputType === 'insertFromPaste' || inputType === 'insertFromDrop') void read(value);
            }}
          />
          <div class="typed-reading">
            <button type="button" onClick={() => read(pasted.text)}>
              Read it
            </button>
            <p class="muted small" role="status">
              {pasted.reading}
            </p>
          </div>
          {pasted.problem && <ProblemNotice problem={pasted.problem} />}
        </Card>
      </div>
      {'problem' in result && <ProblemNotice problem={result.problem} />}
      {'summary' in result && !pasted.problem && (
        <MatrixResults
          {...result}
          onPositive={(positive = unchosen) => update({ positive })}
          onBeta={(beta) => update({ beta })}
        />
      )}
    </div>
  );
}

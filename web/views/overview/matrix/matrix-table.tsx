import type { TargetedKeyboardEvent } from 'preact';
import { formatCount, shortened } from '../../../ui/format.ts';
import { Scroller } from '../../../ui/tables/scroller.tsx';
import {
  cellText,
  cellValues,
  type Matrix,
  type MatrixCell,
  type Outcome,
  outcomeNames,
  type Shares,
  totalsOf,
} from './matrix.ts';
import './matrix.css';

export interface MatrixViewProps {
  matrix: Matrix;
  shares?: Shares;
  /** The outcomes to light, such as those that a formula uses. */
  lit?: readonly string[];
  /** Lights cells by their place instead, each in the colour of the outcome that it counts as. */
  litAs?: (row: number, column: number) => Outcome | undefined;
  onCell?: (cell: MatrixCell) => void;
}

/** The matrix is one stop for the Tab key, and arrow keys move within it. */
function moveFocus(event: TargetedKeyboardEvent<HTMLButtonElement>, row: number, column: number): void {
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!move) return;
  event.preventDefault();
  const [down = 0, right = 0] = move;
  const line = event.currentTarget.closest('tbody')?.rows[row + down];
  line?.querySelectorAll('button')[column + right]?.focus();
}

/** A confusion matrix as a bare table, shaded by each cell's share of its row (or of what `shares` says). */
export function MatrixTable({ matrix, shares = 'counts', lit = [], litAs, onCell }: MatrixViewProps) {
  const { classes, outcomes } = matrix;
  const values = cellValues(matrix, shares);
  const shades = shares === 'counts' ? cellValues(matrix, 'row') : values;
  const totals = totalsOf(matrix);
  const isUpright = !outcomes && classes.some(({ length }) => length * classes.length > 40);

  const cell = (value: number, row: number, column: number) => {
    const outcome = outcomes?.[row]?.[column];
    const text = cellText(value, shares, classes.length > 5 ? 0 : 1);
    const content = (
      <>
        <span class="matrix-value">{text}</span>{' '}
        {outcome && <abbr title={outcomeNames[outcome]}>{outcome.toUpperCase()}</abbr>}
      </>
    );
    return (
      <td
        key={column}
        class={value ? undefined : 'matrix-nil'}
        data-outcome={outcome}
        data-lit={outcome && lit.length > 0 ? lit.includes(outcome) : litAs && Boolean(litAs(row, column))}
        style={{
          '--colour': `var(--${outcome ?? litAs?.(row, column) ?? (row === column ? 'tp' : 'fn')})`,
          '--shade': Math.sqrt(shades[row]?.[column] || 0),
        }}
      >
        {onCell ? (
          <button
            type="button"
            class="matrix-cell"
            tabIndex={outcome || row + column === 0 ? 0 : -1}
            title={`Actually ${classes[row]}, predicted ${classes[column]}: show these rows`}
            onClick={() => onCell(outcome ? { outcome } : { actual: row, predicted: column })}
            onKeyDown={(event) => moveFocus(event, row, column)}
          >
            {content}
          </button>
        ) : (
          <div class="matrix-cell">{content}</div>
        )}
      </td>
    );
  };

  return (
    <Scroller label="Confusion matrix">
      <table
        class={outcomes ? 'matrix matrix-of-outcomes' : 'matrix'}
        style={{
          '--classes': classes.length,
          '--digits': shares === 'counts' ? formatCount(totals.all).length : 6,
        }}
      >
        <thead>
          <tr>
            <td />
            <th scope="colgroup" colSpan={classes.length} class="matrix-axis">
              Predicted
            </th>
          </tr>
          <tr>
            <th scope="col" class="matrix-axis">
              Actual
            </th>
            {classes.map((name, column) => (
              <th key={column} scope="col" title={name} class={isUpright ? 'matrix-upright' : undefined}>
                <span>{shortened(name, 24)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {values.map((line, row) => (
            <tr key={row}>
              <th scope="row" title={classes[row]}>
                <span>{shortened(classes[row] ?? '', 24)}</span>
                {outcomes && <small>n = {formatCount(totals.rows[row] ?? 0)}</small>}
              </th>
              {line.map((value, column) => cell(value, row, column))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

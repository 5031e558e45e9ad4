import type { TargetedClipboardEvent } from 'preact';
import { shortened } from '../../../ui/format.ts';
import { Scroller } from '../../../ui/tables/scroller.tsx';
import { type Axis, cellName, type Grid, otherAxis, withClass, withoutLastClass } from './grid.ts';

/** With more classes, a box for each count is slow and no help. */
const mostEdited = 20;

const axisTitles = { actual: 'Actual class', predicted: 'Predicted class' };

interface GridEditorProps {
  grid: Grid;
  rows: Axis;
  onGrid: (grid: Grid) => void;
  onSwap: () => void;
  /** For more than one cell's worth of text, pasted into any cell. */
  onPaste: (text: string) => void;
}

function Boxes({ grid, rows, onGrid, onPaste }: Omit<GridEditorProps, 'onSwap'>) {
  const { names, cells } = grid;
  const paste = (event: TargetedClipboardEvent<HTMLInputElement>) => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\t\n]|\[.*[[;]/.test(text.trim())) return;
    event.preventDefault();
    onPaste(text);
  };
  const box = (
    label: string,
    value: string,
    change: (text: string) => Grid,
    inputMode: 'text' | 'numeric',
  ) => (
    <input
      type="text"
      aria-label={label}
      autocomplete="off"
      {...{ value, inputMode }}
      onPaste={paste}
      onInput={({ currentTarget }) => onGrid(change(currentTarget.value.replaceAll('\t', ' ')))}
    />
  );
  return (
    <Scroller label="The matrix to evaluate">
      <table
        class="grid-editor"
        style={{
          '--classes': names.length,
          '--digits': Math.max(...cells.flat().map(({ length }) => length)),
        }}
      >
        <thead>
          <tr>
            <td />
            <th scope="colgroup" colSpan={names.length} class="grid-axis">
              {axisTitles[otherAxis(rows)]}
            </th>
          </tr>
          <tr>
            <th scope="col" class="grid-axis">
              {axisTitles[rows]}
            </th>
            {names.map((name, column) => (
              <th key={column} scope="col" title={name}>
                {shortened(name.trim(), 14) || '?'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map((line, row) => (
            <tr key={row}>
              <th scope="row">
                {box(
                  `Name of class ${row + 1}`,
                  names[row] ?? '',
                  (text) => ({ cells, names: names.with(row, text) }),
                  'text',
                )}
              </th>
              {line.map((count, column) => (
                <td key={column} class={row === column ? 'grid-hit' : undefined}>
                  {box(
                    cellName(grid, rows, row, column),
                    count,
                    (text) => ({ names, cells: cells.with(row, line.with(column, text)) }),
                    'numeric',
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function GridEditor(props: GridEditorProps) {
  const { grid, rows, onGrid, onSwap } = props;
  const size = grid.names.length;
  return (
    <>
      {size <= mostEdited ? (
        <Boxes {...props} />
      ) : (
        <p>To change a matrix of {size} classes, paste it again.</p>
      )}
      <div class="row screen-only">
        <button type="button" onClick={onSwap}>
          Swap axes
        </button>
        <button type="button" disabled={size >= mostEdited} onClick={() => onGrid(withClass(grid))}>
          Add a class
        </button>
        {size > 2 && size <= mostEdited && (
          <button type="button" onClick={() => onGrid(withoutLastClass(grid))}>
            Remove the last
          </button>
        )}
      </div>
      <p class="muted small" aria-live="polite">
        Each row is {rows === 'actual' ? 'what the cases really are' : 'what the model predicted'}, and each
        column {rows === 'actual' ? 'what the model predicted' : 'what the cases really are'}.{' '}
        <span class="screen-only">Papers print it both ways.</span>
      </p>
    </>
  );
}

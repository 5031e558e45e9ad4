import { useState } from 'preact/hooks';
import type { ClassRow } from '#core';
import { pictureActions, tableActions } from '../../../export/actions.ts';
import { matricesPicture } from '../../../export/svg/matrix-picture.ts';
import { Card } from '../../../ui/card.tsx';
import { shortened } from '../../../ui/format.ts';
import { Pager } from '../../../ui/tables/pager.tsx';
import { outcomeMatrix } from './matrix.ts';
import { MatrixTable } from './matrix-table.tsx';

const pageSize = 12;
const title = 'Confusion matrix of each label';

interface LabelMatricesProps {
  labels: readonly string[];
  rows: readonly ClassRow[];
  hint: string;
  onOpen?: (label: number) => void;
}

/** Multi-label data has a two-class matrix for each label. */
export function LabelMatrices({ labels, rows, hint, onOpen }: LabelMatricesProps) {
  const [page, setPage] = useState(0);
  const first = page * pageSize;
  const shown = rows.slice(first, first + pageSize).map(({ outcomes }, offset) => ({
    name: labels[first + offset] ?? '',
    matrix: outcomeMatrix(outcomes, { positive: 'yes', negative: 'no' }),
  }));
  const draw = () => matricesPicture(title, shown);
  const table = () => ({
    header: ['Label', 'TP', 'FP', 'FN', 'TN'],
    rows: rows.map(({ outcomes: { tp, fp, fn, tn } }, index) => [labels[index] ?? '', tp, fp, fn, tn]),
  });
  return (
    <Card
      title={title}
      actions={[
        ...pictureActions(() => title, draw),
        ...tableActions(title, { texts: table, values: table }),
      ]}
      hint={hint}
      class="wide"
    >
      <div class="label-matrices">
        {shown.map(({ name, matrix }, offset) => (
          <div key={offset}>
            <h3>
              {onOpen ? (
                <button type="button" class="link table-name" onClick={() => onOpen(first + offset)}>
                  {shortened(name)}
                </button>
              ) : (
                shortened(name)
              )}
            </h3>
            <MatrixTable matrix={matrix} />
          </div>
        ))}
      </div>
      <Pager noun="labels" total={rows.length} pageSize={pageSize} page={page} onPage={setPage} />
    </Card>
  );
}

import { useState } from 'preact/hooks';
import type { Summary } from '#core';
import { shortened } from '../../ui/format.ts';
import { Pager } from '../../ui/tables/pager.tsx';
import { ConfusionMatrix } from '../overview/matrix/confusion-matrix.tsx';
import { matrixOf } from '../overview/matrix/matrix.ts';
import { basisOf, sidesOf } from '../overview/sentences.ts';
import { standings } from './standings.ts';

const pageSize = 8;

/** Each model's confusion matrix, the best model first. Multi-label data has none until a label is opened. */
export function ModelMatrices({ summary }: { summary: Summary }) {
  const [page, setPage] = useState(0);
  const sides = sidesOf(summary);
  const cards = standings(summary).flatMap((index) => {
    const model = summary.models[index];
    const matrix = model && matrixOf(summary, model);
    if (!model || !matrix) return [];
    return [
      <ConfusionMatrix
        key={index}
        title={`Matrix of ${shortened(model.name)}`}
        hint={basisOf(model)}
        matrix={matrix}
      />,
    ];
  });
  return (
    <>
      <div class={sides ? 'columns small-matrices' : 'columns large-matrices'}>
        {cards.slice(page * pageSize, (page + 1) * pageSize)}
      </div>
      <Pager noun="matrices" total={cards.length} pageSize={pageSize} page={page} onPage={setPage} />
    </>
  );
}

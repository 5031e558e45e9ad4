import type { ModelSummary, Summary } from '#core';
import { formatCount, shortened } from '../../ui/format.ts';
import { anyMetrics } from '../../ui/metrics.ts';
import { Swatch } from '../../ui/swatch.tsx';
import { TableCard, type TableColumn } from '../../ui/tables/data-table.tsx';
import { figureCells } from './figures/figure-column.tsx';
import { headlineIds } from './figures/shown-figures.ts';

interface ModelTableProps {
  summary: Summary;
  shown: number;
  onModel?: (model: number) => void;
}

/** The headline figures of every model. */
export function ModelTable({ summary: { models, task }, shown, onModel }: ModelTableProps) {
  const ids = headlineIds(anyMetrics(models), task);
  const columns: TableColumn<ModelSummary>[] = [
    {
      header: 'Model',
      value: ({ name }) => name,
      cell: (model) => {
        const index = models.indexOf(model);
        const name = shortened(model.name, 48);
        return (
          <>
            <Swatch index={index} />
            {onModel ? (
              <button
                type="button"
                class="link table-name"
                title={`Show ${model.name}`}
                onClick={() => onModel(index)}
              >
                {name}
              </button>
            ) : (
              name
            )}
          </>
        );
      },
    },
    ...ids.map((id) => figureCells<ModelSummary>(id, ({ metrics }) => metrics[id])),
    { header: 'Rows', value: ({ rows }) => rows, text: ({ rows }) => formatCount(rows) },
  ];
  return (
    <TableCard
      title="Models side by side"
      class="wide"
      columns={columns}
      rows={models}
      sortable
      pageSize={12}
      isCurrent={(model) => model === models[shown]}
    />
  );
}

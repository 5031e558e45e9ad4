import { useMemo, useState } from 'preact/hooks';
import type { AverageRow, ClassReport, ClassRow } from '#core';
import { Field } from '../../ui/fields.tsx';
import { formatCount, shortened } from '../../ui/format.ts';
import { TableCard, type TableColumn } from '../../ui/tables/data-table.tsx';
import { figureCells } from './figures/figure-column.tsx';

const pageSize = 15;

interface Line {
  name: string;
  /** Absent for an average. */
  index?: number;
  figures: AverageRow & Partial<ClassRow>;
}

interface ClassTableProps {
  classes: readonly string[];
  report: ClassReport;
  multilabel?: boolean;
  positive?: number;

  /** Makes each name a button that opens the class against the rest. */
  onOpen?: (index: number) => void;
}

/** Precision, recall, F1 and support for each class, with their averages. */
export function ClassTable({ classes, report, multilabel, positive, onOpen }: ClassTableProps) {
  const [search, setSearch] = useState('');
  const rows = useMemo(() => {
    const sought = search.trim().toLowerCase();
    return report.classes
      .map((figures, index): Line => ({ name: classes[index] ?? '', index, figures }))
      .filter(({ name }) => name.toLowerCase().includes(sought));
  }, [classes, report, search]);
  const footer: Line[] = [
    { name: 'Macro average', figures: report.macro },
    { name: 'Weighted average', figures: report.weighted },
    { name: 'Micro average', figures: report.micro },
  ];

  const areas = report.classes.some((row) => row.roc_auc) ? (['roc_auc', 'average_precision'] as const) : [];
  const columns: TableColumn<Line>[] = [
    {
      header: multilabel ? 'Label' : 'Class',
      value: ({ name }) => name,
      cell: ({ name, index }) =>
        onOpen && index !== undefined ? (
          <button
            type="button"
            class="link table-name"
            title={`Make ${name} the positive class`}
            onClick={() => onOpen(index)}
          >
            {shortened(name, 48)}
          </button>
        ) : (
          name
        ),
    },
    ...(['precision', 'recall', 'f1', ...areas] as const).map((id) =>
      figureCells<Line>(id, ({ figures }) => figures[id]),
    ),
    {
      header: 'Support',
      value: ({ figures }) => figures.support,
      text: ({ figures }) => formatCount(figures.support),
    },
  ];
  const finder = (
    <Field label="Find">
      <input type="search" value={search} onInput={({ currentTarget }) => setSearch(currentTarget.value)} />
    </Field>
  );

  return (
    <TableCard
      title={multilabel ? 'Per-label report' : 'Per-class report'}
      class="class-table"
      hint={onOpen && 'Choose a name to see it against the rest.'}
      {...{ columns, rows, footer, pageSize }}
      controls={classes.length > pageSize && finder}
      sortable={classes.length > 2}
      isCurrent={({ index }) => index !== undefined && index === positive}
    />
  );
}

import { useMemo, useState } from 'preact/hooks';
import type { ClassReport } from '#core';
import { SearchField } from '../../ui/fields.tsx';
import { formatCount, shortened } from '../../ui/format.ts';
import { TableCard, type TableColumn } from '../../ui/tables/data-table.tsx';
import { averageLines, type ClassLine, classLines, classMetricIds } from './class-lines.ts';
import { figureCells } from './figures/figure-column.tsx';

const pageSize = 15;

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
    return classLines(classes, report).filter(({ name }) => name.toLowerCase().includes(sought));
  }, [classes, report, search]);

  const columns: TableColumn<ClassLine>[] = [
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
    ...classMetricIds(report).map((id) => figureCells<ClassLine>(id, ({ figures }) => figures[id])),
    {
      header: 'Support',
      value: ({ figures }) => figures.support,
      text: ({ figures }) => formatCount(figures.support),
    },
  ];

  return (
    <TableCard
      title={multilabel ? 'Per-label report' : 'Per-class report'}
      class="class-table"
      hint={onOpen && 'Choose a name to see it against the rest.'}
      {...{ columns, rows, pageSize }}
      footer={averageLines(report)}
      controls={classes.length > pageSize && <SearchField label="Find" value={search} onChange={setSearch} />}
      sortable={classes.length > 2}
      isCurrent={({ index }) => index !== undefined && index === positive}
    />
  );
}

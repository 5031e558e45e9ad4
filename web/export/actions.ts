import type { Describe } from '../charts/description.ts';
import { toCsv } from '../report/csv.ts';
import type { Action } from '../ui/menu.tsx';
import type { PlainTable } from '../ui/tables/columns.ts';
import { lightTheme } from '../ui/theme.ts';
import { downloadCsv, fileStem } from './download.ts';

function csvAction(title: () => string, table: () => PlainTable): Action {
  const run = () => {
    const { header, rows } = table();
    downloadCsv(`${fileStem(title())}.csv`, toCsv([header, ...rows]));
  };
  return { label: 'Download CSV', run };
}

/** The entries of a chart's menu. */
export function chartActions(describe: Describe): Action[] {
  return [
    csvAction(
      () => describe(lightTheme).title,
      () => describe(lightTheme).table(),
    ),
  ];
}

/** The entries of a table's menu. */
export function tableActions(title: string, table: Record<'texts' | 'values', () => PlainTable>): Action[] {
  return [csvAction(() => title, table.values)];
}

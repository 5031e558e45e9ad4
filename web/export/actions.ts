import type { Describe } from '../charts/description.ts';
import { toCsv } from '../report/csv.ts';
import { latexTable } from '../report/tables/latex-table.ts';
import { markdownTable } from '../report/tables/markdown-table.ts';
import { matrixTexts, matrixValues } from '../report/tables/matrix-table.ts';
import type { Action } from '../ui/menu.tsx';
import type { PlainTable } from '../ui/tables/columns.ts';
import { lightTheme } from '../ui/theme.ts';
import type { Matrix, Shares } from '../views/overview/matrix/matrix.ts';
import { copyRichTable, copyText } from './clipboard.ts';
import { download, downloadCsv, fileStem } from './download.ts';
import { toPng } from './png.ts';
import { chartPicture } from './svg/chart-picture.ts';
import { matrixPicture } from './svg/matrix-picture.ts';
import type { Picture } from './svg/svg.ts';

function csvAction(title: () => string, table: () => PlainTable): Action {
  const run = () => {
    const { header, rows } = table();
    downloadCsv(`${fileStem(title())}.csv`, toCsv([header, ...rows]));
  };
  return { label: 'Download CSV', exportId: 'csv', run };
}

export function pictureActions(title: () => string, draw: () => Picture): Action[] {
  const png = async () => download(`${fileStem(title())}.png`, await toPng(draw()));
  const svg = () => download(`${fileStem(title())}.svg`, new Blob([draw().svg], { type: 'image/svg+xml' }));
  return [
    { label: 'Download PNG', exportId: 'png', run: png },
    { label: 'Download SVG', exportId: 'svg', run: svg },
  ];
}

/** The entries of a chart's menu. */
export function chartActions(describe: Describe): Action[] {
  const title = () => describe(lightTheme).title;
  return [
    ...pictureActions(title, () => chartPicture(describe)),
    csvAction(title, () => describe(lightTheme).table()),
  ];
}

/** The entries of a table's menu. Copies read as the screen does; the CSV file has every digit. */
export function tableActions(
  title: string,
  { texts, values }: Record<'texts' | 'values', () => PlainTable>,
): Action[] {
  const done = 'Copied';
  return [
    { label: 'Copy for Word or Excel', done, run: () => copyRichTable(texts()) },
    { label: 'Copy as Markdown', done, run: () => copyText(markdownTable(texts())) },
    { label: 'Copy as LaTeX', done, run: () => copyText(latexTable(texts(), title)) },
    csvAction(() => title, values),
  ];
}

/** The entries of a confusion matrix's menu. */
export function matrixActions(title: string, matrix: Matrix, shares: Shares): Action[] {
  const draw = () => matrixPicture(title, matrix, shares);
  return [
    ...pictureActions(() => title, draw),
    ...tableActions(title, {
      texts: () => matrixTexts(matrix, shares),
      values: () => matrixValues(matrix, shares),
    }),
  ];
}

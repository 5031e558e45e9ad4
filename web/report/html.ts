import { chartPicture } from '../export/svg/chart-picture.ts';
import { matrixPicture } from '../export/svg/matrix-picture.ts';
import { lightTheme } from '../ui/theme.ts';
import { htmlStyle } from './html-style.ts';
import { escapeMarkup } from './plain-text.ts';
import type { Report } from './report.ts';
import type { Block, Drawing } from './sections/blocks.ts';
import { allSections, titleOf } from './sections/outline.ts';
import { htmlTable } from './tables/html-table.ts';

const tagged = (tag: string, text: string) => `<${tag}>${escapeMarkup(text)}</${tag}>`;

/** A shorter table is kept on one printed page. */
const longTable = 32;
/** With more columns, a table gets smaller type. */
const mostColumns = 7;
/** Narrower figures stand two to a row. */
const widestPaired = 480;

function figure(subject: Drawing, number: number): string {
  const isChart = typeof subject === 'function';
  const { svg, width } = isChart
    ? chartPicture(subject, `figure-${number}`)
    : matrixPicture(subject.title, subject.matrix);
  const { title, alt } = isChart ? subject(lightTheme) : { ...subject, alt: 'Actual classes are in rows.' };
  const caption = `<figcaption>${tagged('b', `Figure ${number}. ${title}.`)} ${escapeMarkup(alt)}</figcaption>`;
  return `<figure class="${width > widestPaired ? 'wide' : 'paired'}" style="--width:${width}px">${svg}${caption}</figure>`;
}

function markupOf(block: Block, count: { figures: number; tables: number }): string {
  switch (block.kind) {
    case 'text':
      return tagged('p', block.text);
    case 'list':
      return `<ul>${block.items.map((item) => tagged('li', item)).join('')}</ul>`;
    case 'facts':
      return `<dl>${block.facts.map(([name, value]) => tagged('dt', name) + tagged('dd', value)).join('')}</dl>`;
    case 'table': {
      const { header, rows } = block.table;
      const kind = ['table', rows.length <= longTable && 'short', header.length > mostColumns && 'dense']
        .filter(Boolean)
        .join(' ');
      const table = htmlTable(block.table, `Table ${++count.tables}. ${block.title}`);
      return `<div class="${kind}" tabindex="0">${table}${block.notes.map((note) => tagged('p', note)).join('')}</div>`;
    }
    case 'figures':
      return `<div class="figures">${block.figures.map((one) => figure(one, ++count.figures)).join('\n')}</div>`;
  }
}

/** One file with its figures and no script, laid out for the screen and for paper. */
export function toHtml(report: Report): string {
  const count = { figures: 0, tables: 0 };
  const sections = allSections(report).map(({ title, blocks }) =>
    ['<section>', tagged('h2', title), ...blocks.map((block) => markupOf(block, count)), '</section>'].join(
      '\n',
    ),
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
${tagged('title', titleOf(report))}
<style>${htmlStyle}</style>
</head>
<body>
<main>
${tagged('h1', titleOf(report))}
${sections.join('\n')}
</main>
</body>
</html>
`;
}

import type { PlainTable } from '../../ui/tables/columns.ts';
import { plainText } from '../plain-text.ts';
import { gridOf } from './grid.ts';

const commands: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  // After the \\ that ends a row, these two would be read as its options.
  '[': '{[}',
  '*': '{*}',
  '–': '--',
  '…': '\\dots{}',
  '−': '$-$',
  '±': '$\\pm$',
  '×': '$\\times$',
  '≥': '$\\geq$',
  '≤': '$\\leq$',
  '∞': '$\\infty$',
  '→': '$\\rightarrow$',
  β: '$\\beta$',
  κ: '$\\kappa$',
  ...Object.fromEntries([...'&%$#_{}'].map((special) => [special, `\\${special}`])),
};

function escapeLatex(text: string): string {
  const withMinus = plainText(text).replace(/(?<=^|[\s(<>])-(?=[\d∞])/g, '−');
  return [...withMinus]
    .map((character, at, all) =>
      character === '-' && all[at + 1] === '-' ? '-{}' : (commands[character] ?? character),
    )
    .join('');
}

/** A floating table in the style of the booktabs package. */
export function latexTable(table: PlainTable, caption: string): string {
  const { lines, right } = gridOf(table);
  const [header, ...rows] = lines.map((line) => `    ${line.map(escapeLatex).join(' & ')} \\\\`);
  return [
    '% Needs \\usepackage{booktabs}',
    '\\begin{table}',
    '  \\centering',
    `  \\caption{${escapeLatex(caption)}}`,
    `  \\begin{tabular}{${right.map((isRight) => (isRight ? 'r' : 'l')).join('')}}`,
    '    \\toprule',
    header,
    '    \\midrule',
    ...rows,
    '    \\bottomrule',
    '  \\end{tabular}',
    '\\end{table}\n',
  ].join('\n');
}

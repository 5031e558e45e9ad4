import { expect, test } from 'vitest';
import { latexTable } from '../../../web/report/tables/latex-table.ts';
import { markdownTable } from '../../../web/report/tables/markdown-table.ts';
import { terminalTable } from '../../../web/report/tables/terminal-table.ts';

const table = {
  header: ['Class', 'Recall'],
  rows: [
    ['a|b *c* p_x _d_', '90.7% (78.4–96.3%)'],
    ['[1] \\x{y} $5 & 10% #^~ <--', '-0.5'],
  ],
};

test('a table in Markdown', () => {
  expect(markdownTable(table)).toBe(String.raw`| Class                              |             Recall |
| ---------------------------------- | -----------------: |
| a\|b \*c\* p_x \_d\_               | 90.7% (78.4–96.3%) |
| \[1\] \\x{y} \$5 \& 10% \#^\~ \<-- |               -0.5 |
`);
});

test('a table in LaTeX', () => {
  const lines = latexTable(table, 'F1 & more')
    .split('\n')
    .map((line) => line.trim());
  expect(lines).toEqual(
    expect.arrayContaining([
      String.raw`\caption{F1 \& more}`,
      String.raw`\begin{tabular}{lr}`,
      String.raw`a\textbar{}b {*}c{*} p\_x \_d\_ & 90.7\% (78.4--96.3\%) \\`,
      String.raw`{[}1] \textbackslash{}x\{y\} \$5 \& 10\% \#\textasciicircum{}\textasciitilde{} \textless{}-{}- & $-$0.5 \\`,
    ]),
  );
});

test('a table in a terminal, where some letters are twice as wide', () => {
  expect(
    terminalTable(
      {
        header: ['Class', 'n'],
        rows: [
          ['猫', 1],
          ['dog', 20],
        ],
      },
      80,
    ),
  ).toEqual(['Class   n', '-----  --', '猫      1', 'dog    20']);
});

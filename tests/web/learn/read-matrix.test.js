import { expect, test } from 'vitest';
import { readCount } from '../../../web/learn/tools/matrix/count.ts';
import { readMatrix } from '../../../web/learn/tools/matrix/paste/read-matrix.ts';

const counts = [
  [39, 4],
  [1, 70],
];
const names = ['ill', 'well'];

test.each([
  ['spreadsheet cells', '39\t4\r\n1\t70\r\n'],
  ['cells among empty ones', '\t39\t4\t\n\t1\t70\t\n\t\t\t\n'],
  ['cells with totals', '39\t4\t43\n1\t70\t71\n40\t74\t114'],
  ['totals of rows only', '39 4 43\n1 70 71'],
  ['totals of columns only', '39 4\n1 70\n40 74'],
  ['numpy', '[[39  4]\n [ 1 70]]'],
  ['a numpy repr of floats', 'array([[39.,  4.],\n       [ 1., 70.]], dtype=float32)'],
  ['scientific notation', '[[3.9e+01 4.0e+00]\n [1.0e+00 7.0e+01]]'],
  ['JSON', '[[39,4],[1,70]]'],
  ['MATLAB', '[39 4; 1 70]'],
  ['an R matrix', '     [,1] [,2]\n[1,]   39    4\n[2,]    1   70'],
  ['commas', '39, 4\n1, 70'],
  ['semicolons', '39;4\n1;70'],
  ['shares after counts', '39 (90.7%)\t4 (9.3%)\n1 (1.4%)\t70 (98.6%)'],
])('reads %s', (_, text) => {
  expect(readMatrix(text)).toMatchObject({ counts, names: undefined, rows: undefined });
});

test.each([
  ['a spreadsheet', '\till\twell\nill\t39\t4\nwell\t1\t70', names, undefined],
  ['one without its corner', 'ill\twell\nill\t39\t4\nwell\t1\t70', names, undefined],
  ['names above only', 'ill\twell\n39\t4\n1\t70', names, undefined],
  ['names beside only', 'ill,39,4\nwell,1,70', names, undefined],
  [
    'named totals',
    '\till\twell\tTotal\nill\t39\t4\t43\nwell\t1\t70\t71\nTotal\t40\t74\t114',
    names,
    undefined,
  ],
  ['spanning axes', '\t\tActual\t\n\t\till\twell\nPredicted\till\t39\t4\n\twell\t1\t70', names, 'predicted'],
  [
    'spanning axes over numbers',
    '\t\tPredicted\t\n\t\t0\t1\nActual\t0\t39\t4\n\t1\t1\t70',
    ['0', '1'],
    'actual',
  ],
  [
    'Weka',
    '=== Confusion Matrix ===\n\n  a  b   <-- classified as\n 39  4 |  a = ill\n  1 70 |  b = well\n',
    names,
    'actual',
  ],
  [
    'Weka with numbers as classes',
    ' a b <-- classified as\n 39 4 | a = 1\n 1 70 | b = 0',
    ['1', '0'],
    'actual',
  ],
  ['columns in another order', ',well,ill\nill,4,39\nwell,70,1', names, undefined],
  ['an R table', '      pred\ntruth  ill well\n  ill   39    4\n  well   1   70', names, 'actual'],
  ['an R table of numbers', '   \n     0  1\n  0 39  4\n  1  1 70', ['0', '1'], undefined],
  [
    'an R table of logicals',
    '       \n        FALSE TRUE\n  FALSE    39    4\n  TRUE      1   70',
    ['FALSE', 'TRUE'],
    undefined,
  ],
  [
    'knitr, with margins',
    '##      y\n## pred   0  1 Sum\n##   0   39  4  43\n##   1    1 70  71\n##   Sum 40 74 114',
    ['0', '1'],
    'predicted',
  ],
  [
    'caret',
    'Confusion Matrix and Statistics\n\n          Reference\nPrediction ill well\n      ill   39    4\n      well   1   70\n\n     Accuracy : 0.9561\n       95% CI : (0.9006, 0.9856)',
    names,
    'predicted',
  ],
  [
    'a pandas crosstab',
    'Predicted   0   1  All\nActual\n0  39   4   43\n1   1  70   71\nAll  40  74  114',
    ['0', '1'],
    'actual',
  ],
  ['a pandas frame', '    0   1\n0  39   4\n1   1  70', ['0', '1'], undefined],
  ['names with spaces', '        not ill ill\nill  4  39\nnot ill  70  1', ['ill', 'not ill'], undefined],
  [
    'names that end in numbers',
    '  grade 1 grade 2\ngrade 1 39 4\ngrade 2 1 70',
    ['grade 1', 'grade 2'],
    undefined,
  ],
  [
    'Markdown',
    '| Actual \\ Predicted | ill | well |\n|---|--:|--:|\n| **ill** | 39 | 4 |\n| **well** | 1 | 70 |',
    names,
    'actual',
  ],
  [
    'axes in the names',
    '| | Actual: ill | Actual: well |\n|-|-|-|\n| Predicted: ill | 39 | 4 |\n| Predicted: well | 1 | 70 |',
    names,
    'predicted',
  ],
  ['axes in the columns’ names', '\tPredicted ill\tPredicted well\nill\t39\t4\nwell\t1\t70', names, 'actual'],
  [
    'a diagnostic table',
    '\tDisease absent\tDisease present\nTest positive\t4\t39\nTest negative\t70\t1',
    ['positive', 'negative'],
    'predicted',
  ],
  [
    'axes before numbers',
    '  Predicted 0  Predicted 1\nActual 0  39  4\nActual 1  1  70',
    ['0', '1'],
    'actual',
  ],
  ['a class called ALL', '\tAML\tALL\nAML\t39\t4\nALL\t1\t70', ['AML', 'ALL'], undefined],
  ['a table under its caption', 'Table 2. Results\n\till\twell\nill\t39\t4\nwell\t1\t70', names, undefined],
  ['LaTeX', ' & ill & well \\\\ \\hline\nill & 39 & 4 \\\\\nwell & 1 & 70 \\\\', names, undefined],
])('reads the names and axes of %s', (_, text, expected, rows) => {
  expect(readMatrix(text)).toMatchObject({ counts, names: expected, rows });
});

test.each([
  '1,200 30\n45 1,005,000',
  '1,200\t30\n45\t1,005,000',
  '"1,200",30\n45,"1,005,000"',
  '1 200;30\n45;1 005 000',
  '1\u202f200 30\n45 1\u202f005\u202f000',
  '1.200\t30\n45\t1.005.000',
  '1’200|30\n45|1’005’000',
])('reads the thousands of %j', (text) => {
  expect(readMatrix(text).counts).toEqual([
    [1200, 30],
    [45, 1005000],
  ]);
});

test('commas with nothing else between the counts part them', () => {
  expect(readMatrix('100,200\n300,400').counts).toEqual([
    [100, 200],
    [300, 400],
  ]);
});

test('counts that could pass for names stay counts', () => {
  expect(readMatrix('50 0 1\n0 40 2\n1 3 45').counts).toEqual([
    [50, 0, 1],
    [0, 40, 2],
    [1, 3, 45],
  ]);
});

test('a pivot table’s empty cells are 0, and it says so', () => {
  const text = 'Row Labels\tcat\tdog\tGrand Total\ncat\t\t4\t4\ndog\t1\t70\t71\nGrand Total\t1\t74\t75';
  expect(readMatrix(text)).toMatchObject({
    counts: [
      [0, 4],
      [1, 70],
    ],
    remarks: ['Empty cells are taken as 0.', 'The totals add up, and are left out.'],
  });
});

test.each([
  ['', 'no counts'],
  ['a good model', 'no counts'],
  ['39 4 2\n1 70 5', '2 rows of 3 counts'],
  ['   pred\n     1  2\n  1 50  0\n  2  0 47\n  3  0  2', 'names other classes than the rows'],
  ['39 4 1 70', '1 row of 4 counts'],
  ['39 4\n1 70 5', 'Row 2 has 3 counts, but row 1 has 2'],
  ['39 −4\n1 70', 'Row 1, column 2 is “-4”, but a count can’t be negative'],
  ['[[0.907 0.093]\n [0.014 0.986]]', '“0.907”, which is not a whole number'],
  ['0,9 0,1\n0,2 0,8', '“0,9”, which is not a whole number'],
  ['90%\t10%\n20%\t80%', '“90%”, which is not a whole number'],
  ['39.000 4.000\n1.000 70.000', 'may be thousands or a decimal'],
  ['39 x\n1 70', 'Row 1, column 2 is “x”, which is not a number'],
  ['39\t\n1\t70', 'Row 1, column 2 is empty'],
  ['[[1 0 ... 0]\n ...\n [0 0 ... 1]]', 'leaves counts out'],
  [',a,b,Total\na,39,4,44\nb,1,70,71', 'row 1 add up to 43, but its total says 44'],
  [',a,c\na,39,4\nb,1,70', 'a row for “b”, but no column'],
  [`${'1 '.repeat(101)}\n`.repeat(101), 'more than a matrix of 100 classes'],
])('refusal %# names its cause', (text, cause) => {
  expect(() => readMatrix(text)).toThrow(cause);
});

test('a typed count may be grouped, but not in doubt', () => {
  expect([' 7 ', '12,345', '1,20,000', '39.0'].map((text) => readCount(text, 'It'))).toEqual([
    7, 12345, 120000, 39,
  ]);
  expect(() => readCount('1.200', 'It')).toThrow('without the point');
  expect(() => readCount('0x10', 'It')).toThrow('not a number');
});

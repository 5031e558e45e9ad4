import type { Core } from '#core';
import { forwarding, type Questions } from '../questions.ts';
import { Session } from '../session.ts';
import { fileBytes } from './file-bytes.ts';

/** The first rows have free text, which takes other code than the plain rows after them. */
const quotedRows = 1000;

/**
 * Evaluates made-up rows. A browser compiles WebAssembly when it is first called, and optimises it only after
 * much use; all workers share that code, so a real file then starts at full speed.
 */
export async function rehearse(core: Core, rowCount: number): Promise<void> {
  const session = new Session(core, {});
  const rows = Array.from({ length: rowCount }, (_, row) => {
    const score = (1 + Math.sin(row)) / 2;
    const id =
      row < quotedRows
        ? `"Case ${row}, with ""quotes"" in a text that goes on for a while\nand has two lines"`
        : row;
    return `${id},${Number(score > (row % 7) / 6)},${Number(score >= 0.5)},${score}\n`;
  });
  const file = new File(['id,y_true,y_pred,y_score\n', rows.join('')], 'rehearsal.csv');
  try {
    await session.load([fileBytes(file)], () => {});
    const questions = forwarding<Questions>((name, args) => session.ask(name, args));
    await Promise.all([questions.summary({}), questions.curves({}), questions.histogram({}, 25)]);
  } finally {
    session.close();
  }
}

import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Problem } from '#core';
import { nextTask } from '../../engine/browser/next-task.ts';
import { toProblem } from '../../engine/problem.ts';
import type { Questions } from '../../engine/questions.ts';
import { CsvFile, fileStem } from '../../export/download.ts';
import { toCsv } from '../../report/csv.ts';
import { Card } from '../../ui/card.tsx';
import { formatCount, formatCounted, formatPercent, shortened } from '../../ui/format.ts';
import { ProblemNotice } from '../../ui/notice.tsx';
import type { PlainCell } from '../../ui/tables/columns.ts';
import { DataTable, type TableColumn } from '../../ui/tables/data-table.tsx';
import { Pager } from '../../ui/tables/pager.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { type AskRows, type Listing, listAllRows, listRows } from './listing.ts';
import './row-table.css';

const pageSize = 25;
const mostShownColumns = 300;
const mostShownLetters = 400;

interface RowTableProps {
  title: string;
  questions: Questions;
  ask: AskRows;
  /** What `ask` depends on. A change goes back to the first page. */
  inputs: readonly unknown[];
  controls?: ComponentChildren;
}

function columnsOf({ header, leading }: Listing): TableColumn<PlainCell[]>[] {
  return header.slice(0, leading + mostShownColumns).map((name, index) => ({
    header: name,
    left: true,
    value: (row) => row[index] ?? null,
    cell: ({ [index]: cell }) => {
      if (typeof cell === 'number') return index === 0 ? cell : formatPercent(cell);
      return <span class="row-cell">{shortened(cell ?? '', mostShownLetters)}</span>;
    },
  }));
}

function describe({ total, cases, most_confident_first, header, leading }: Listing): string {
  if (total === 0) return 'There are no such rows.';
  const size = formatCounted(total, 'row') + (cases === total ? '' : `, counting as ${formatCount(cases)}`);
  const order = most_confident_first && total > 1 ? ', the most confident first' : '';
  const isCut = header.length > leading + mostShownColumns;
  return `${size}${order}.${isCut ? ` The first ${mostShownColumns} columns are shown; the CSV has all.` : ''}`;
}

function DownloadButton({ title, questions, ask }: Omit<RowTableProps, 'inputs'>) {
  const [share, setShare] = useState<number | undefined>(undefined);
  const [problem, setProblem] = useState<Problem | undefined>(undefined);
  const isRunning = share !== undefined;

  useEffect(() => {
    if (!isRunning) return;
    let isWanted = true;
    const run = async () => {
      const file = new CsvFile();
      let done = 0;
      for await (const { header, rows, total } of listAllRows(questions, ask)) {
        if (!isWanted) return;
        file.add(toCsv(done === 0 ? [header, ...rows] : rows));
        done += rows.length;
        setShare(done / total);
        // Lets the bar be drawn, and a click on Cancel be heard.
        await nextTask();
      }
      if (isWanted) file.download(`${fileStem(title)}.csv`);
    };
    run()
      .catch((error) => setProblem(toProblem(error)))
      .finally(() => isWanted && setShare(undefined));
    return () => {
      isWanted = false;
    };
  }, [isRunning]);

  const toggle = () => {
    setProblem(undefined);
    setShare(isRunning ? undefined : 0);
  };
  return (
    <>
      {isRunning && <progress value={share} aria-label="Rows written" />}
      <button type="button" onClick={toggle}>
        {isRunning ? 'Cancel the download' : 'Download CSV'}
      </button>
      {problem && <ProblemNotice problem={problem} />}
    </>
  );
}

/** Any list of rows with all their original columns, a page at a time, and whole as CSV. */
export function RowTable({ title, questions, ask, inputs, controls }: RowTableProps) {
  const list = useMemo(() => ask, [questions, ...inputs]);
  const [place, setPlace] = useState({ list, page: 0 });
  const page = place.list === list ? place.page : 0;
  const { answer, problem, pending } = useAnswer(
    () => listRows(questions, list, { offset: page * pageSize, limit: pageSize }),
    [list, page],
  );
  const hasRows = answer !== undefined && answer.total > 0;
  return (
    <Card
      title={title}
      hint={answer ? describe(answer) : !problem && 'Reading the rows…'}
      controls={
        <>
          {controls}
          {hasRows && <DownloadButton title={title} questions={questions} ask={list} />}
        </>
      }
    >
      {problem && <ProblemNotice problem={problem} />}
      {hasRows && (
        <div class="stack row-table" data-leading={answer.leading} aria-busy={pending}>
          <DataTable title={title} columns={columnsOf(answer)} rows={answer.rows} pageSize={pageSize} />
          <Pager
            noun="rows"
            total={answer.total}
            pageSize={pageSize}
            page={page}
            onPage={(next) => setPlace({ list, page: next })}
          />
        </div>
      )}
    </Card>
  );
}

import { formatCount } from '../format.ts';

interface PagerProps {
  /** What is counted, such as "rows". */
  noun: string;
  total: number;
  pageSize: number;
  /** From 0. */
  page: number;
  onPage: (page: number) => void;
}

/** Shows nothing where one page holds all. */
export function Pager({ noun, total, pageSize, page, onPage }: PagerProps) {
  if (total <= pageSize) return null;
  const end = Math.min(total, (page + 1) * pageSize);
  return (
    <div class="row small">
      <button type="button" disabled={page === 0} onClick={() => onPage(page - 1)}>
        Previous
      </button>
      <button type="button" disabled={end === total} onClick={() => onPage(page + 1)}>
        Next
      </button>
      <span class="muted" aria-live="polite">
        {formatCount(page * pageSize + 1)}–{formatCount(end)} of {formatCount(total)} {noun}
      </span>
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Role, RowTotals } from '#core';
import type { ReportInput } from '../../report/report.ts';
import { formatCount, formatCounted, shortened } from '../../ui/format.ts';
import { roleNames } from './roles.ts';
import './columns.css';

const listedRoles: Role[] = ['truth', 'predicted', 'score', 'weight', 'count', 'model_column'];

function listed(names: string[]): string {
  const [first, ...others] = names.slice(0, 2).map((name) => shortened(name));
  return names.length > 2
    ? `${first} and ${formatCount(names.length - 1)} more`
    : [first, ...others].join(', ');
}

interface FileLineProps {
  files: readonly Pick<ReportInput, 'name' | 'sheet' | 'columns'>[];
  rows: RowTotals;
  children?: ComponentChildren;
}

/** What was read, and which columns were taken for what. */
export function FileLine({ files, rows, children }: FileLineProps) {
  const guesses = useMemo(() => {
    const columns = files.flatMap((file) => file.columns);
    return listedRoles
      .map((role) => ({
        role,
        names: columns.filter((column) => column.role === role).map(({ name }) => name),
      }))
      .filter(({ names }) => names.length > 0);
  }, [files]);
  return (
    <div class="file-line">
      <h1>{files.map(({ name, sheet }) => (sheet ? `${name} (${sheet})` : name)).join(' + ')}</h1>
      <span>
        {rows.used < rows.read && `${formatCount(rows.used)} of `}
        {formatCounted(rows.read, 'row')}
      </span>
      {guesses.map(({ role, names }) => (
        <span key={role}>
          {roleNames[role].toLowerCase()}: <b>{listed(names)}</b>
        </span>
      ))}
      {children}
    </div>
  );
}

import { useState } from 'preact/hooks';
import type { FilePreview, Role } from '#core';
import { type Option, SearchField, Segmented, Select } from '../../ui/fields.tsx';
import { formatCounted, shortened } from '../../ui/format.ts';
import { Pager } from '../../ui/tables/pager.tsx';
import { Scroller } from '../../ui/tables/scroller.tsx';
import { type RoleChoice, type Roles, roleNames } from './roles.ts';

const pageSize = 24;
const fewColumns = 8;

const roleOptions: Option<RoleChoice>[] = [
  ...Object.entries(roleNames).map(([role, label]) => ({ value: role as Role, label })),
  { value: 'another_truth', label: 'Truth, one label more' },
];
const bulkOptions = roleOptions.filter(({ value }) =>
  ['unused', 'truth', 'predicted', 'score'].includes(value),
);
const scopes = [
  { value: false, label: 'All' },
  { value: true, label: 'In use' },
];

interface RoleTableProps {
  file: FilePreview;
  roles: Roles;
  onAssign: (references: string[], role: RoleChoice) => void;
}

/** A file's first rows, with a role menu above each column. A wide file is searched and paged. */
export function RoleTable({ file, roles, onAssign }: RoleTableProps) {
  const [search, setSearch] = useState('');
  const [onlyUsed, setOnlyUsed] = useState(false);
  const [wantedPage, setPage] = useState(0);
  const roleOf = (reference: string) => roles.get(reference) ?? 'unused';
  const sought = search.trim().toLowerCase();
  const matching = file.columns.filter(
    ({ name, reference }) =>
      name.toLowerCase().includes(sought) && !(onlyUsed && roleOf(reference) === 'unused'),
  );
  const page = wantedPage * pageSize < matching.length ? wantedPage : 0;
  const shown = matching.slice(page * pageSize, (page + 1) * pageSize);

  return (
    <div class="stack">
      <div class="row">
        <h3>{file.name}</h3>
        <span class="muted">{formatCounted(file.columns.length, 'column')}</span>
        {file.columns.length > fewColumns && (
          <>
            <Segmented label="Columns to show" options={scopes} value={onlyUsed} onChange={setOnlyUsed} />
            <SearchField label="Find" value={search} onChange={setSearch} />
          </>
        )}
        {sought && matching.length > 1 && (
          <Select
            name="Role of all columns found"
            options={[
              { value: undefined, label: `Set all ${formatCounted(matching.length, 'column')} to…` },
              ...bulkOptions,
            ]}
            value={undefined}
            onChange={(role) =>
              role &&
              onAssign(
                matching.map(({ reference }) => reference),
                role,
              )
            }
          />
        )}
      </div>
      {shown.length === 0 ? (
        <p class="muted">No column matches.</p>
      ) : (
        <Scroller label={`First rows of ${file.name}`}>
          <table class="table role-table">
            <thead>
              <tr>
                {shown.map(({ name, reference }) => (
                  <th key={reference} scope="col" data-role={roleOf(reference)}>
                    <Select
                      name={`Role of ${name}`}
                      options={roleOptions}
                      value={roleOf(reference)}
                      onChange={(role) => onAssign([reference], role)}
                    />
                    <div title={name}>{shortened(name, 40)}</div>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown[0]?.cells.map((_, row) => (
                <tr key={row}>
                  {shown.map(({ reference, cells }) => (
                    <td key={reference} data-role={roleOf(reference)}>
                      {shortened(cells[row] ?? '')}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
      <Pager noun="columns" total={matching.length} pageSize={pageSize} page={page} onPage={setPage} />
    </div>
  );
}

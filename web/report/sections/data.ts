import type { Role, Settings } from '#core';
import { formatBytes, formatCount, listed } from '../../ui/format.ts';
import { roleNames } from '../../views/columns/roles.ts';
import type { Report, ReportInput } from '../report.ts';
import { list, present, type Section, section } from './blocks.ts';

const mostNames = 10;

const inputText = ({ name, sheet, size, format }: ReportInput) =>
  `${name}${sheet ? `, sheet ${sheet}` : ''}${format === 'arrays' ? '' : ` (${formatBytes(size)})`}`;

const quoted = (value: unknown) => (/^[\w.-]+$/.test(String(value)) ? String(value) : JSON.stringify(value));

/** What the user fixed, such as "truth = diagnosis; positive = ill". Empty if all was guessed. */
export function settingsText({ dialect, ...settings }: Settings): string {
  return Object.entries({ ...settings, ...dialect })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const values = [value].flat().filter((one) => one !== '');
      return `${name.replaceAll('_', ' ')} = ${listed(values.map(quoted), mostNames) || 'none'}`;
    })
    .join('; ');
}

export function dataSections({ inputs, rows, task, classes, positive, settings, notes }: Report): Section[] {
  const columns = inputs.flatMap((input) => input.columns);
  const holders = (role: Role) => columns.filter((column) => column.role === role).map(({ name }) => name);
  const facts: [string, string | undefined][] = [
    [inputs.length > 1 ? 'Files' : 'File', listed(inputs.map(inputText))],
    ['Rows', formatCount(rows.used) + (rows.used < rows.read ? ` of ${formatCount(rows.read)}` : '')],
    ...(Object.keys(roleNames) as Role[]).map((role): [string, string] => [
      roleNames[role],
      listed(holders(role), mostNames),
    ]),
    [task === 'multilabel' ? 'Labels' : 'Classes', listed(classes, mostNames)],
    ['Positive class', positive && (task === 'binary' ? positive : `${positive}, against the rest`)],
    ['Settings', settingsText(settings)],
  ];
  const remarks = notes.map(({ message, fix }) =>
    fix ? `${message} (${fix.label}: ${fix.option})` : message,
  );
  return [
    ...section('Data', {
      kind: 'facts',
      facts: present(facts.map(([name, value]) => value && [name, value])),
    }),
    ...section('Notes', list(remarks)),
  ];
}

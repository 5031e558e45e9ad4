import type { ColumnPreview, FilePreview, Role, Settings } from '#core';

/** The role of every column, by its reference. */
export type Roles = ReadonlyMap<string, Role>;

/** A role, or one more truth column, as multi-label data has. */
export type RoleChoice = Role | 'another_truth';

export const roleNames: Record<Role, string> = {
  unused: 'Not used',
  truth: 'Truth',
  predicted: 'Predicted',
  score: 'Score',
  weight: 'Weight',
  count: 'Count',
  model_column: 'Model name',
  id: 'Id',
};

const heldByOneColumn: readonly RoleChoice[] = ['truth', 'weight', 'count', 'model_column'];

export const columnsOf = (files: readonly FilePreview[]): ColumnPreview[] =>
  files.flatMap((file) => file.columns);

export const rolesOf = (files: readonly FilePreview[]): Roles =>
  new Map(columnsOf(files).map(({ reference, role }) => [reference, role]));

export const holders = (roles: Roles, role: Role): string[] =>
  [...roles].filter(([, held]) => held === role).map(([reference]) => reference);

/** Gives columns a role, and takes it from any other if only one can hold it. */
export function assign(roles: Roles, references: readonly string[], choice: RoleChoice): Roles {
  const role = choice === 'another_truth' ? 'truth' : choice;
  const next = new Map(roles);
  if (heldByOneColumn.includes(choice)) for (const other of holders(roles, role)) next.set(other, 'unused');
  for (const reference of references) next.set(reference, role);
  return next;
}

/** Fixes the roles as they are shown. Only a truth or models that no column holds are left to be guessed. */
export function withRoles(settings: Settings, roles: Roles, guessed: Roles): Settings {
  const all = (role: Role) => holders(roles, role);
  const one = (role: Role) => all(role)[0] ?? '';
  const hasModel = all('predicted').length + all('score').length > 0;
  return {
    ...settings,
    truth: all('truth').length > 0 ? all('truth') : undefined,
    predicted: hasModel ? all('predicted') : undefined,
    score: hasModel ? all('score') : undefined,
    id: String(all('id')) === String(holders(guessed, 'id')) ? settings.id : all('id'),
    weight: one('weight'),
    count: one('count'),
    model_column: one('model_column'),
  };
}

/** What still holds when files are to be split into other columns: how they are written, not what they mean. */
export function readingOnly({ dialect, encoding, code_page, sheet, truth_file }: Settings): Settings {
  return { dialect, encoding, code_page, sheet, truth_file };
}

import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Settings } from '#core';
import type { LoadedFile } from '../../engine/loaded.ts';
import { Card } from '../../ui/card.tsx';
import { MeaningFields } from './meaning-fields.tsx';
import { ReadingFields } from './reading-fields.tsx';
import { RoleTable } from './role-table.tsx';
import { assign, columnsOf, holders, type RoleChoice, type Roles, rolesOf, withRoles } from './roles.ts';
import './columns.css';

interface ChooserProps {
  files: readonly LoadedFile[];
  settings: Settings;
  /** The files are to be read in another way, and shown here again. */
  onReread: (settings: Settings) => void;
  onApply: (settings: Settings) => void;
  /** More buttons, beside "Evaluate". */
  children?: ComponentChildren;
}

interface Draft {
  guessed: Roles;
  roles: Roles;
  settings: Settings;
}

/** Shows every guess about some files, and lets each be overridden. */
export function ColumnChooser({ files, settings, onReread, onApply, children }: ChooserProps) {
  const guessed = useMemo(() => rolesOf(files), [files]);
  const [edited, setEdited] = useState<Draft | undefined>(undefined);
  const draft = edited?.guessed === guessed ? edited : { guessed, roles: guessed, settings };

  const edit = (changes: Settings, roles = draft.roles) =>
    setEdited({ guessed, roles, settings: { ...draft.settings, ...changes } });
  const onAssign = (references: string[], role: RoleChoice) => {
    const roles = assign(draft.roles, references, role);
    const hasSameClasses = String(holders(roles, 'truth')) === String(holders(draft.roles, 'truth'));
    edit(hasSameClasses ? {} : { positive: undefined, score_class: undefined }, roles);
  };
  const truth = columnsOf(files).find(({ reference }) => draft.roles.get(reference) === 'truth');
  const hasColumns = files.length > 0;

  return (
    <Card
      class="chooser"
      title={hasColumns ? 'Which column is what' : 'Read it another way'}
      hint={hasColumns && 'One column holds the truth. A model has predicted labels, scores or both.'}
    >
      {files.map((file, index) => (
        <RoleTable key={index} file={file} roles={draft.roles} onAssign={onAssign} />
      ))}
      {hasColumns && (
        <fieldset class="chooser-fields">
          <legend>What the values mean</legend>
          <MeaningFields settings={draft.settings} classes={truth?.cells ?? []} onChange={edit} />
        </fieldset>
      )}
      <div class="row">
        {hasColumns && (
          <button
            type="button"
            class="primary"
            onClick={() => onApply(withRoles(draft.settings, draft.roles, guessed))}
          >
            Evaluate
          </button>
        )}
        {children}
      </div>
      <fieldset class="chooser-fields">
        <legend>How the file is written</legend>
        <ReadingFields files={files} settings={settings} onChange={onReread} />
      </fieldset>
    </Card>
  );
}

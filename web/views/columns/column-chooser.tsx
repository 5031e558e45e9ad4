import type { ComponentChildren } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import type { ScoreKind, Settings } from '#core';
import type { LoadedFile } from '../../engine/loaded.ts';
import { Card } from '../../ui/card.tsx';
import { Field, type Option } from '../../ui/fields.tsx';
import { GuessedField, ReadingFields } from './reading-fields.tsx';
import { RoleTable } from './role-table.tsx';
import { assign, columnsOf, holders, type RoleChoice, type Roles, rolesOf, withRoles } from './roles.ts';
import './columns.css';

const scoreKinds: Option<ScoreKind>[] = [
  { value: 'probability', label: 'Probabilities' },
  { value: 'logit', label: 'Logits' },
  { value: 'raw', label: 'Other measurements' },
  { value: 'confidence', label: 'Confidence in the predicted class' },
];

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
  const classList = useId();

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
      title={hasColumns ? 'Which column is what' : 'How the file is written'}
      hint={hasColumns && 'One column holds the truth. A model has predicted labels, scores or both.'}
    >
      {files.map((file, index) => (
        <RoleTable key={index} file={file} roles={draft.roles} onAssign={onAssign} />
      ))}
      <div class="chooser-fields">
        {hasColumns && (
          <>
            <GuessedField
              label="The scores are"
              choices={scoreKinds}
              value={draft.settings.score_kind}
              onChange={(score_kind) => edit({ score_kind })}
            />
            <Field stacked label="A high score means">
              <input
                list={classList}
                placeholder="Auto"
                value={draft.settings.score_class ?? ''}
                onInput={({ currentTarget }) => edit({ score_class: currentTarget.value || undefined })}
              />
            </Field>
            <datalist id={classList}>
              {[...new Set(truth?.cells)].map((label) => (
                <option key={label} value={label} />
              ))}
            </datalist>
          </>
        )}
        <ReadingFields files={files} settings={settings} onChange={onReread} />
      </div>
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
    </Card>
  );
}

import { useRef, useState } from 'preact/hooks';
import { describeProblem, toProblem } from '../engine/problem.ts';
import { announce } from './announce.ts';
import './menu.css';

export interface Action {
  label: string;
  run: () => unknown;
  /** Shown and announced when `run` has finished, such as "Copied". */
  done?: string;
  /** The entry's `data-export` attribute. */
  exportId?: string;
}

interface MenuProps {
  /** Heard by screen readers where there is no `label`. */
  name?: string;
  /** Without it, the button shows three dots. */
  label?: string;
  actions: readonly Action[];
}

const doneMs = 2000;
const failedMs = 8000;

/** A button that opens a list of actions. The entries are in the document while it is closed too. */
export function Menu({ name, label, actions }: MenuProps) {
  const [open, setOpen] = useState(false);
  const [outcome, setOutcome] = useState('');
  const opener = useRef<HTMLButtonElement | null>(null);

  const close = () => {
    setOpen(false);
    opener.current?.focus();
  };
  const tell = (message: string, ms: number) => {
    setOutcome(message);
    announce(message);
    setTimeout(() => setOutcome(''), ms);
  };
  const choose = async ({ run, done }: Action) => {
    close();
    try {
      await run();
      if (done) tell(done, doneMs);
    } catch (error) {
      tell(describeProblem(toProblem(error)), failedMs);
    }
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what bubbles up from its buttons
    <div
      class="menu"
      onKeyDown={({ key }) => key === 'Escape' && close()}
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) setOpen(false);
      }}
      // Safari gives a clicked button no focus, so the menu would close before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      <button
        ref={opener}
        type="button"
        class={label ? 'menu-labelled' : 'menu-dots quiet'}
        aria-label={label ? undefined : name}
        aria-expanded={open}
        onClick={({ currentTarget }) => {
          currentTarget.focus();
          setOpen(!open);
        }}
      >
        {label}
      </button>
      <div class="menu-list" hidden={!open}>
        {actions.map((action) => (
          <button
            key={action.label}
            type="button"
            class="quiet"
            data-export={action.exportId}
            onClick={() => choose(action)}
          >
            {action.label}
          </button>
        ))}
      </div>
      {outcome && !open && <p class="menu-outcome">{outcome}</p>}
    </div>
  );
}

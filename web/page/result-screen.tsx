import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Note } from '#core';
import { Notice } from '../ui/notice.tsx';
import { ColumnChooser } from '../views/columns/column-chooser.tsx';
import { FileLine } from '../views/columns/file-line.tsx';
import { ViewPickers } from '../views/overview/view-pickers.tsx';
import { browse } from './file-picker.tsx';
import { choosing, openTab, type Result, reload, setModel, setPositive, tabName, view } from './state.ts';
import { tabs } from './tabs.ts';

const notesInView = 3;

function Notes({ notes }: { notes: Note[] }) {
  const shown = notes.map(({ message, fix }, index) => (
    <Notice
      key={index}
      actions={
        fix && (
          <button type="button" class="link" onClick={() => reload(fix.settings)}>
            {fix.label}
          </button>
        )
      }
    >
      {message}
    </Notice>
  ));
  const folded = notes.length > notesInView + 1 ? shown.splice(notesInView) : [];
  return (
    <section class="stack notes" aria-label="Notes">
      {shown}
      {folded.length > 0 && (
        <details>
          <summary>{folded.length} more notes</summary>
          <div class="stack notes">{folded}</div>
        </details>
      )}
    </section>
  );
}

function TabList({ current }: { current: number }) {
  const list = useRef<HTMLDivElement | null>(null);
  const last = useRef(current);
  // Also when a tab is opened from within another, whose controls are gone by now.
  useLayoutEffect(() => {
    if (last.current !== current) list.current?.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
    last.current = current;
  }, [current]);
  const move = (event: KeyboardEvent) => {
    const next = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    const tab = next === undefined ? undefined : tabs.at(next % tabs.length);
    if (!tab) return;
    event.preventDefault();
    openTab(tab.name);
  };
  return (
    <div ref={list} class="tab-list" role="tablist" aria-label="Views of the result" onKeyDown={move}>
      {tabs.map(({ name }, index) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={index === current}
          aria-controls="tab-panel"
          tabIndex={index === current ? 0 : -1}
          onClick={() => openTab(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

export function ResultScreen({ result }: { result: Result }) {
  const { inputs, files, settings, summary } = result;
  const current = Math.max(
    0,
    tabs.findIndex(({ name }) => name === tabName.value),
  );
  const tab = tabs[current];
  const toggleChooser = () => {
    choosing.value = !choosing.value;
  };
  return (
    <div class="stack result">
      <FileLine files={files} rows={summary.rows}>
        <button type="button" class="link" aria-expanded={choosing.value} onClick={toggleChooser}>
          Change
        </button>
      </FileLine>
      {choosing.value && (
        <ColumnChooser
          files={files}
          settings={settings}
          onReread={(next) => reload(next, true)}
          onApply={reload}
        >
          <button type="button" onClick={() => browse(inputs)}>
            Add a file
          </button>
          <button type="button" onClick={() => reload({}, true)}>
            Guess everything again
          </button>
          <button type="button" class="quiet" onClick={toggleChooser}>
            Close
          </button>
        </ColumnChooser>
      )}
      {summary.notes.length > 0 && <Notes notes={summary.notes} />}
      <div class="tab-bar">
        <TabList current={current} />
        <ViewPickers summary={summary} view={view.value} onModel={setModel} onPositive={setPositive} />
      </div>
      <div id="tab-panel" role="tabpanel" aria-label={tab?.name}>
        {tab && <tab.View key={result.id} {...result} />}
      </div>
    </div>
  );
}

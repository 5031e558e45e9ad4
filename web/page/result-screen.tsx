import type { Note } from '#core';
import { LessonLink } from '../learn/tools/lesson-link.tsx';
import { Notice } from '../ui/notice.tsx';
import { ColumnChooser } from '../views/columns/column-chooser.tsx';
import { FileLine } from '../views/columns/file-line.tsx';
import { inPageWords } from '../views/columns/page-words.ts';
import { ViewPickers } from '../views/overview/view-pickers.tsx';
import { browse } from './file-picker.tsx';
import { reload } from './loading.ts';
import { choosing, type Result, setModel, setPositive, tabName, view } from './state.ts';
import { TabList } from './tab-list.tsx';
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
      {inPageWords(message)}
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

/** Apart from the screen, so that a new view does not render the tab before there are answers for it. */
function Pickers({ summary }: Pick<Result, 'summary'>) {
  return <ViewPickers summary={summary} view={view.value} onModel={setModel} onPositive={setPositive} />;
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
        <TabList tabs={tabs} current={current} />
        <Pickers summary={summary} />
      </div>
      <div id="tab-panel" role="tabpanel" aria-label={tab?.name}>
        {tab && <tab.View key={result.id} {...result} />}
      </div>
      {tab?.lesson && (
        <p class="muted small">
          New to this? See <LessonLink slug={tab.lesson} /> and the <a href="#/learn/glossary">glossary</a>.
        </p>
      )}
    </div>
  );
}

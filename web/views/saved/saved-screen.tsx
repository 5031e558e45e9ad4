import { useRef, useState } from 'preact/hooks';
import { load } from '../../page/loading.ts';
import { changeView, result, type Saved, tabName } from '../../page/state.ts';
import { TabList } from '../../page/tab-list.tsx';
import type { Report } from '../../report/report.ts';
import { SelectField } from '../../ui/fields.tsx';
import { shortened } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { FileLine } from '../columns/file-line.tsx';
import { reusedText, settingsFrom, viewFrom } from './reuse.ts';
import { savedTabs } from './saved-tabs.tsx';

async function evaluateLike(report: Report, files: File[]): Promise<void> {
  if (files.length === 0) return;
  await load(files, settingsFrom(report));
  if (result.value?.inputs === files) changeView(await viewFrom(report, result.value));
}

function Offer({ name, report }: Saved) {
  const input = useRef<HTMLInputElement | null>(null);
  const actions = (
    <>
      <button type="button" class="link" onClick={() => input.current?.click()}>
        Use these settings on a new file
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => evaluateLike(report, [...(currentTarget.files ?? [])])}
      />
    </>
  );
  return (
    <Notice actions={actions}>
      This is the saved report {name}, so its figures are fixed. {reusedText(report)}
    </Notice>
  );
}

/** A saved report, shown as it was. */
export function SavedScreen({ name, report }: Saved) {
  const { inputs, rows, notes, models, positive, options } = report;
  const [index, setIndex] = useState(options.view.model);
  const model = models[index];
  if (!model) return null;
  const tabs = savedTabs(report, model);
  const tab = tabs.find((one) => one.name === tabName.value) ?? tabs[0];
  const modelOptions = models.map((one, value) => ({ value, label: shortened(one.name, 40) }));
  return (
    <div class="stack result">
      <FileLine files={inputs} rows={rows} />
      <section class="stack notes" aria-label="Notes">
        <Offer {...{ name, report }} />
        {notes.map(({ message }, place) => (
          <Notice key={place}>{message}</Notice>
        ))}
      </section>
      <div class="tab-bar">
        <TabList tabs={tabs} current={tab ? tabs.indexOf(tab) : 0} />
        <div class="row view-pickers">
          {models.length > 1 && (
            <SelectField label="Model" options={modelOptions} value={index} onChange={setIndex} />
          )}
          {positive !== undefined && (
            <span>
              Positive class: <b>{shortened(positive, 40)}</b>
            </span>
          )}
        </div>
      </div>
      <div id="tab-panel" role="tabpanel" aria-label={tab?.name}>
        {tab && <tab.View key={index} {...{ report, model }} onModel={setIndex} />}
      </div>
    </div>
  );
}

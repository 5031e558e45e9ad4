import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shortened } from '../../ui/format.ts';
import { Handout, usePrinting } from '../classroom/handout.tsx';
import { PageBar } from '../classroom/page-bar.tsx';
import { presenting, useKeys } from '../classroom/presenter.ts';
import { mapValues } from '../map-values.ts';
import { fieldOf, withinRange } from './dial.ts';
import { type Lesson, startOf, type Values } from './lesson.ts';
import { numberField, writeQuery } from './link.ts';
import { type OwnFile, ownFileFor, wantsOwnFile } from './own-file.ts';
import { QuestionView, StepView } from './step-view.tsx';
import { useLink } from './use-link.ts';
import './lesson.css';

interface LessonPageProps {
  lesson: Lesson;
  number: number;
  previous?: Lesson;
  next?: Lesson;
}

const lastPlace = (lesson: Lesson) => lesson.steps.length + 1;

function FileSwitch({ file, needs }: { file?: OwnFile; needs?: string }) {
  if (!file) {
    return (
      <p class="muted small lesson-file-hint">
        This step can run on <a href="#/">your own file</a>, if it has {needs}.
      </p>
    );
  }
  const toggle = () => {
    wantsOwnFile.value = !wantsOwnFile.value;
  };
  return (
    <label class="field">
      <input type="checkbox" checked={wantsOwnFile.value} onChange={toggle} />
      Use my file, {shortened(file.name)}
    </label>
  );
}

/** The step and its dials. On the learner's file the dials are kept apart, so that no score reaches a link. */
function useLessonState(lesson: Lesson) {
  const linked = useLink<Values>({
    step: numberField({ start: 1, min: 1, max: lastPlace(lesson), step: 1 }),
    ...mapValues(lesson.dials, fieldOf),
  });
  const [onFile, setOnFile] = useState<Values>({});
  const place = linked.state.step ?? 1;
  const step = lesson.steps[place - 1];
  const offered = step?.usesFile ? ownFileFor(lesson) : undefined;
  const file = wantsOwnFile.value ? offered : undefined;
  const dials = { ...lesson.dials, ...file?.dials };
  const start = { ...startOf(lesson, step), ...mapValues(file?.dials ?? {}, (dial) => dial.start) };

  function set(changes: Partial<Values>): void {
    const allowed: Values = {};
    for (const [name, dial] of Object.entries(dials)) {
      const value = changes[name];
      // A file's outlying scores lie beyond its slider, and a step may point at one.
      if (value !== undefined) allowed[name] = file ? value : withinRange(dial, value);
    }
    if (file) setOnFile((before) => ({ ...before, ...allowed }));
    else linked.update(allowed);
  }
  function goTo(to: number): void {
    setOnFile({});
    linked.update({ ...startOf(lesson, lesson.steps[to - 1]), step: to });
  }
  const at = file ? { ...start, ...onFile } : linked.state;
  const isMoved = Object.keys(dials).some((name) => at[name] !== start[name]);
  return {
    linked,
    place,
    step,
    offered,
    file,
    dials,
    stage: { at, set, file: file?.material },
    isMoved,
    goTo,
  };
}

export function LessonPage({ lesson, number, previous, next }: LessonPageProps) {
  const { linked, place, step, offered, file, dials, stage, isMoved, goTo } = useLessonState(lesson);
  const printing = usePrinting();
  const titles = [...lesson.steps.map(({ title }) => title), 'Check yourself'];

  const top = useRef<HTMLDivElement | null>(null);
  useLayoutEffect(() => {
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView();
  }, [place]);

  const forward = () => {
    if (step) goTo(place + 1);
    else location.hash = next ? `#/learn/${next.slug}` : '#/learn/playground';
  };
  const back = () => {
    if (place > 1) goTo(place - 1);
    else
      location.hash = previous
        ? `#/learn/${previous.slug}?${writeQuery({ step: lastPlace(previous) })}`
        : '#/learn';
  };
  // A presenter's remote control sends the page keys.
  useKeys({
    ArrowRight: forward,
    ArrowLeft: back,
    ...(presenting.value && { PageDown: forward, PageUp: back }),
  });

  return (
    <div ref={top} class={printing.isOn ? 'lesson lesson-printed' : 'lesson'}>
      <PageBar title={`${number}. ${lesson.title}`} linked={linked} onPrint={printing.start}>
        <nav class="lesson-steps screen-only" aria-label="Steps">
          {titles.map((title, index) => (
            <button
              key={title}
              type="button"
              title={title}
              aria-label={`Step ${index + 1}: ${title}`}
              aria-current={index + 1 === place ? 'step' : undefined}
              onClick={() => goTo(index + 1)}
            >
              {index < lesson.steps.length ? index + 1 : '?'}
            </button>
          ))}
        </nav>
      </PageBar>
      {printing.isOn && <Handout lesson={lesson} onReady={printing.onReady} />}
      {step ? (
        <StepView {...{ step, stage, dials, isMoved }} fileId={file?.id} />
      ) : (
        <QuestionView lesson={lesson} />
      )}
      <footer class="lesson-foot">
        <button type="button" onClick={back}>
          Back
        </button>
        <button type="button" class="primary" onClick={forward}>
          {step ? 'Next' : `Next: ${next?.title ?? 'Playground'}`}
        </button>
        {step?.usesFile && <FileSwitch file={offered} needs={lesson.file?.needs} />}
      </footer>
    </div>
  );
}

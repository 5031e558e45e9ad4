import { Fragment } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { usePresenterMode } from './classroom/presenter.ts';
import { Contents } from './contents.tsx';
import { LessonPage } from './frame/lesson-page.tsx';
import { lessons } from './lessons/index.ts';
import { tools } from './tools/index.ts';

function pageAt(slug: string) {
  const index = lessons.findIndex((lesson) => lesson.slug === slug);
  const lesson = lessons[index];
  if (lesson) {
    return (
      <LessonPage
        lesson={lesson}
        number={index + 1}
        previous={lessons[index - 1]}
        next={lessons[index + 1]}
      />
    );
  }
  const tool = tools.find((entry) => entry.slug === slug);
  return tool ? <tool.View /> : <Contents missing={slug !== ''} />;
}

const slugNow = () => location.hash.match(/^#\/learn\/?([^?]*)/)?.[1] ?? '';

/** Pages rewrite the address as they go, so following any link starts afresh, even one that was followed before. */
export function Learn() {
  const [visit, setVisit] = useState({ count: 0, slug: slugNow() });
  useLayoutEffect(() => {
    const follow = () => {
      setVisit(({ count }) => ({ count: count + 1, slug: slugNow() }));
      scrollTo(0, 0);
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  usePresenterMode();
  return <Fragment key={visit.count}>{pageAt(visit.slug)}</Fragment>;
}

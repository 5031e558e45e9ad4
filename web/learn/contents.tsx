import { Notice } from '../ui/notice.tsx';
import { presenting } from './classroom/presenter.ts';
import { Emblem } from './emblems.tsx';
import { lessons, parts } from './lessons/index.ts';
import { tools } from './tools/index.ts';
import './contents.css';

/** `missing` says that the address named a page that is not here. */
export function Contents({ missing }: { missing: boolean }) {
  const stop = () => {
    presenting.value = false;
  };
  return (
    <div class="stack contents">
      {missing && <Notice tone="error">This link names no page of the course. Here is all there is.</Notice>}
      <header>
        <h1>How good is a classifier?</h1>
        <p class="muted">
          Twelve short lessons: guess, move something, and see. They assume nothing and need no network.{' '}
          {presenting.value && (
            <button type="button" class="link" onClick={stop}>
              Stop presenting
            </button>
          )}
        </p>
      </header>
      {parts.map((part) => (
        <section key={part.title}>
          <h2>{part.title}</h2>
          <ul>
            {part.lessons.map((lesson) => (
              <li key={lesson.slug}>
                <a href={`#/learn/${lesson.slug}`}>
                  <Emblem slug={lesson.slug} />
                  <strong>
                    {lessons.indexOf(lesson) + 1}. {lesson.title}
                  </strong>{' '}
                  <span>{lesson.about}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <section class="contents-tools">
        <h2>Try it yourself</h2>
        <ul>
          {tools.map(({ slug, title, about }) => (
            <li key={slug}>
              <a href={`#/learn/${slug}`}>
                <strong>{title}</strong> <span>{about}</span>
              </a>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

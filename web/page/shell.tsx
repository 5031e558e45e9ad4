import { signal } from '@preact/signals';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { toProblem } from '../engine/problem.ts';
import { ExportMenu } from '../export/export-menu.tsx';
import { OfflineLinks } from '../offline/offline-links.tsx';
import { announcement } from '../ui/announce.ts';
import { ProblemNotice } from '../ui/notice.tsx';
import { DropAnywhere } from '../views/start/drop-anywhere.tsx';
import { browse, FilePicker, takeFiles } from './file-picker.tsx';
import { home, routeAt, routes } from './routes.ts';
import { isAtStart, pageState } from './state.ts';
import './shell.css';

const hash = signal(location.hash);
addEventListener('hashchange', () => {
  hash.value = location.hash;
});

function Logo() {
  return (
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <path d="M0 0h9v9H0z" fill="var(--tp)" />
      <path d="M11 11h9v9h-9z" fill="var(--tn)" />
      <circle cx="15.5" cy="4.5" r="3" fill="var(--fn)" />
      <circle cx="4.5" cy="15.5" r="3" fill="var(--fp)" />
    </svg>
  );
}

export function Shell() {
  const route = routeAt(hash.value);
  const state = route === home ? pageState.value : 'empty';
  const [failure, recover] = useErrorBoundary(reportError);
  useLayoutEffect(() => failure && recover(), [hash.value, pageState.value]);
  useLayoutEffect(() => scrollTo(0, 0), [route]);

  return (
    <>
      <FilePicker />
      <header class="masthead">
        <a class="brand" href="#/">
          <Logo />
          Hit &amp; Miss
        </a>
        <nav aria-label="Main">
          {routes.map((entry) => (
            <a key={entry.name} href={entry.hash} aria-current={entry === route ? 'page' : undefined}>
              {entry.name}
            </a>
          ))}
        </nav>
        <div class="masthead-actions">
          {state === 'ready' && <ExportMenu />}
          {route === home && !isAtStart.value && (
            <button type="button" onClick={() => browse()}>
              Open another
            </button>
          )}
        </div>
      </header>
      <main data-state={failure ? 'error' : state} tabIndex={-1}>
        {failure ? <ProblemNotice problem={toProblem(failure)} /> : <route.View />}
      </main>
      <footer class="row small page-foot">
        <OfflineLinks />
      </footer>
      <DropAnywhere onFiles={takeFiles} />
      <p class="visually-hidden" role="status">
        {announcement}
      </p>
    </>
  );
}

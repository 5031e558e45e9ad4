import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { announce } from '../../ui/announce.ts';
import { Notice } from '../../ui/notice.tsx';
import { presenting } from './presenter.ts';
import './page-bar.css';

interface PageBarProps {
  title: string;
  /** From `useLink`. */
  linked?: { link(): string; problem?: string };
  onPrint?: () => void;
  children?: ComponentChildren;
}

const copiedMs = 2000;

function CopyLink({ link }: { link: () => string }) {
  const [outcome, setOutcome] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(''), copiedMs);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    const address = link();
    history.replaceState(null, '', address);
    let message = 'Link copied';
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      message = 'Copy it from the address bar';
    }
    setOutcome(message);
    announce(message);
  };
  return (
    <button type="button" class="quiet" onClick={copy}>
      {outcome || 'Copy link'}
    </button>
  );
}

/** The head of each page of the course: its title, and the tools for a classroom. */
export function PageBar({ title, linked, onPrint = () => print(), children }: PageBarProps) {
  const heading = useRef<HTMLHeadingElement | null>(null);
  useLayoutEffect(() => {
    const before = document.title;
    document.title = `${title} · ${before}`;
    heading.current?.focus({ preventScroll: true });
    return () => {
      document.title = before;
    };
  }, [title]);
  const togglePresenting = () => {
    presenting.value = !presenting.value;
  };
  return (
    <>
      <header class="page-bar">
        <a class="screen-only" href="#/learn">
          Lessons
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
        <div class="page-tools screen-only">
          {linked && !presenting.value && <CopyLink link={linked.link} />}
          {!presenting.value && (
            <button type="button" class="quiet" onClick={onPrint}>
              Print
            </button>
          )}
          <button type="button" class="quiet page-present" onClick={togglePresenting}>
            {presenting.value ? 'Stop presenting' : 'Present'}
          </button>
        </div>
      </header>
      {linked?.problem && <Notice tone="error">{linked.problem}</Notice>}
    </>
  );
}

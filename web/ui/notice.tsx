import type { ComponentChildren } from 'preact';
import type { Problem } from '#core';
import { describeProblem } from '../engine/problem.ts';
import './notice.css';

interface NoticeProps {
  tone?: 'note' | 'question' | 'error';
  /** Buttons, after the text. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

const signs = { note: 'i', question: '?', error: '!' };

export function Notice({ tone = 'note', actions, children }: NoticeProps) {
  return (
    <div class={`notice notice-${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <span class="notice-sign" aria-hidden="true">
        {signs[tone]}
      </span>
      <div class="notice-body">
        <div>{children}</div>
        {actions && <div class="row">{actions}</div>}
      </div>
    </div>
  );
}

export function ProblemNotice({ problem, actions }: { problem: Problem; actions?: ComponentChildren }) {
  return (
    <Notice tone="error" actions={actions}>
      {describeProblem(problem)}
    </Notice>
  );
}

/** Stands in for a view that the data can't fill, and says what column it would need. */
export function Needs({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="needs">
      <h2>{title}</h2>
      <div class="muted">{children}</div>
    </section>
  );
}

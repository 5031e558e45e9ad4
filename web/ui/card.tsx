import type { ComponentChildren } from 'preact';
import { type Action, Menu } from './menu.tsx';
import './card.css';

export interface CardProps {
  title: string;
  /** A line under the title. */
  hint?: ComponentChildren;
  /** Small controls beside the title. */
  controls?: ComponentChildren;
  /** The entries of the card's menu. */
  actions?: readonly Action[];
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, hint, controls, actions, class: className = '', children }: CardProps) {
  return (
    <section class={`card ${className}`}>
      <header class="card-head">
        <h2>{title}</h2>
        {controls && <div class="card-controls">{controls}</div>}
        {actions && <Menu name={`Options for ${title}`} actions={actions} />}
        {hint && <p class="card-hint">{hint}</p>}
      </header>
      {children}
    </section>
  );
}

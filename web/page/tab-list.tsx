import { useLayoutEffect, useRef } from 'preact/hooks';
import { openTab } from './state.ts';

export function TabList({ tabs, current }: { tabs: readonly { name: string }[]; current: number }) {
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

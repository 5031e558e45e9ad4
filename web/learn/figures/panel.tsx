import type { ComponentChildren } from 'preact';
import './drawing.css';
import './panel.css';

interface PartsProps {
  /** A narrow column of figures. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** Cards and charts in a row, or one under another where the screen is narrow. */
export function Beside({ aside, children }: PartsProps) {
  return (
    <div class="beside">
      {children}
      {aside && <div class="beside-aside">{aside}</div>}
    </div>
  );
}

/** A card for a drawing. */
export function Sheet({ children }: { children: ComponentChildren }) {
  return <div class="sheet">{children}</div>;
}

export function Panel({ aside, children }: PartsProps) {
  return (
    <Beside aside={aside}>
      <Sheet>{children}</Sheet>
    </Beside>
  );
}

import { useLayoutEffect, useState } from 'preact/hooks';
import './start.css';

/** Takes files that are dropped anywhere in the window, and says so while they are held over it. */
export function DropAnywhere({ onFiles }: { onFiles: (files: File[]) => void }) {
  // Entering a child comes before leaving its parent, so the drag is over the window while this is above 0.
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', act?: (files: File[]) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        act?.([...event.dataTransfer.files]);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragenter', () => setDepth((count) => count + 1));
    on('dragleave', () => setDepth((count) => Math.max(0, count - 1)));
    on('dragover');
    on('drop', (files) => {
      setDepth(0);
      onFiles(files);
    });
    return () => listening.abort();
  }, [onFiles]);

  return depth > 0 ? <div class="drop-veil lead">Drop to evaluate</div> : null;
}

import { createRef } from 'preact';
import { load } from './loading.ts';

const input = createRef<HTMLInputElement>();
let companions: File[] = [];

/** Evaluates files, from wherever on the page they came. */
export function takeFiles(files: File[]): void {
  if (files.length === 0) return;
  if (location.hash) location.hash = '#/';
  void load(files);
}

/** Opens the browser's file dialog. The chosen files are evaluated together with `others`. */
export function browse(others: File[] = []): void {
  companions = others;
  input.current?.click();
}

export function FilePicker() {
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const chosen = [...(currentTarget.files ?? [])];
    if (chosen.length > 0) takeFiles([...companions, ...chosen]);
    companions = [];
    // So that choosing the same file again, once it is mended, counts as a change.
    currentTarget.value = '';
  };
  return (
    <input
      ref={input}
      type="file"
      multiple
      class="visually-hidden"
      tabIndex={-1}
      aria-label="Files to evaluate"
      onChange={take}
      onCancel={take}
    />
  );
}

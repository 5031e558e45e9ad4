import type { Core, Evaluation } from '#core';
import type { PackedRow } from './packed-row.ts';
import { type Succeeded, unwrap } from './problem.ts';

/** Every function of the core that takes an Evaluation first, without that parameter. Failures are thrown. */
export type Answers = {
  [Name in keyof Core as Parameters<Core[Name]> extends [Evaluation, ...unknown[]]
    ? Name
    : never]: Core[Name] extends (evaluation: Evaluation, ...rest: infer Rest) => infer Answer
    ? (...rest: Rest) => Succeeded<Answer>
    : never;
};

/** Original cells of some rows. With several files, their columns stand side by side. */
export interface Cells {
  header: string[];
  rows: PackedRow[];
  /** In the first file that has the row. */
  lines: (number | null)[];
}

/** What can be asked of loaded files, wherever their data lives. */
export type Questions = {
  [Name in keyof Answers]: (...rest: Parameters<Answers[Name]>) => Promise<ReturnType<Answers[Name]>>;
} & {
  /** Reads one more column, so that C++ finds it in `Evaluation::attached(reference)`. Cheap when repeated. */
  attach(reference: string, asText?: boolean): Promise<void>;
  /** Reads the files again for these dataset rows. */
  cells(datasetRows: number[]): Promise<Cells>;
};

/** An object whose every method is passed on to `call`. */
export function forwarding<T>(call: (name: string, args: unknown[]) => unknown): T {
  // Without the exception for `then`, awaiting the object would never end.
  const get = (_: object, name: string | symbol) =>
    typeof name === 'symbol' || name === 'then' ? undefined : (...args: unknown[]) => call(name, args);
  return new Proxy({}, { get }) as T;
}

export function callCore(core: Core, name: string, args: unknown[]): unknown {
  return unwrap(Reflect.apply(core[name as keyof Core], undefined, args));
}

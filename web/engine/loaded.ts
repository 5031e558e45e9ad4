import type { FilePreview, Problem, Question } from '#core';
import type { Questions } from './questions.ts';

export interface LoadedFile extends FilePreview {
  size: number;
  format: 'text' | 'xlsx' | 'parquet' | 'json' | 'arrays';
  /** Known once the file has shown text that is not ASCII. */
  encoding?: string;
  /** The sheets of a workbook, and the one that was read. */
  sheets?: string[];
  sheet?: string;
}

/** How a load ended. `files` is empty if it failed before their columns were known. */
export type Outcome = { files: LoadedFile[] } & (
  | { state: 'ready' }
  | { state: 'needs-choice'; question: Question }
  | { state: 'error'; problem: Problem }
);

/** `close` frees the data. */
export type Ready = Extract<Outcome, { state: 'ready' }> & { questions: Questions; close(): void };
export type Loaded = Ready | Exclude<Outcome, { state: 'ready' }>;

/** Told the share of the bytes that has been read, from 0 to 1. */
export type OnProgress = (share: number) => void;

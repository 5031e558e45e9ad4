import type { Core, Evaluation, FilePreview, Loader, Question, Settings } from '#core';
import { withHandle } from './core.ts';
import type { LoadedFile, OnProgress, Outcome } from './loaded.ts';
import { packedRow, sideBySide } from './packed-row.ts';
import { fail, inFile, toProblem, unwrap } from './problem.ts';
import { type Cells, callCore } from './questions.ts';
import { type Input, openInput } from './sources/open-input.ts';
import type { Source } from './sources/source.ts';

const whileNamed = <T>(source: Source, job: Promise<T>) => inFile(source.describe().name, job);

function sheetQuestion(sheets: Source[], settings: Settings): Question {
  const names = sheets.map((source) => source.describe().sheet ?? '');
  return {
    message: 'The workbook has several sheets. Which one holds the predictions?',
    option: '--sheet',
    choices: names.map((sheet) => ({
      label: sheet,
      option: `--sheet "${sheet}"`,
      settings: { ...settings, sheet },
    })),
  };
}

/** One set of inputs, from their bytes to the answers about them. It lives on the thread that holds the data. */
export class Session {
  readonly #core: Core;
  readonly #settings: Settings;
  readonly #loader: Loader;
  readonly #sources: Source[] = [];
  readonly #attached = new Map<string, { asText: boolean; done: Promise<void> }>();
  #evaluation: Evaluation | undefined;
  #attaching: Promise<unknown> = Promise.resolve();

  constructor(core: Core, settings: Settings) {
    this.#core = core;
    this.#settings = settings;
    this.#loader = core.createLoader(settings);
  }

  async load(inputs: Input[], onProgress: OnProgress): Promise<Outcome> {
    const core = this.#core;
    let files = (): LoadedFile[] => [];
    const asking = (question: Question): Outcome => ({ state: 'needs-choice', question, files: files() });
    try {
      for (const input of inputs) {
        const [source, ...others] = await this.#likeliest(
          await inFile(input.name, openInput(input, this.#settings)),
        );
        if (!source) fail('empty', 'There is nothing to read.');
        if (others.length > 0) return asking(sheetQuestion([source, ...others], this.#settings));
        this.#sources.push(source);
        await whileNamed(source, source.addSample(core, this.#loader));
      }
      const described = (file: FilePreview, i: number) => ({ ...file, ...this.#source(i).describe() });
      // Where the roles are refused, the user needs the columns to choose others.
      files = () => core.previews(this.#loader).map(described);
      const plan = unwrap(core.plan(this.#loader));
      files = () => plan.files.map(described);
      if (plan.question) return asking(plan.question);

      for (const [i, order] of plan.orders.entries()) {
        const source = this.#source(i);
        const onShare = (share: number) => onProgress((i + share) / plan.orders.length);
        await whileNamed(source, source.addTable(core, this.#loader, order, onShare));
      }
      const question = unwrap(core.settle(this.#loader));
      if (question) return asking(question);
      this.#evaluation = core.evaluate(this.#loader);
      return { state: 'ready', files: files() };
    } catch (error) {
      return { state: 'error', problem: toProblem(error), files: files() };
    }
  }

  /** Answers one of `Questions`. */
  async ask(name: string, args: unknown[]): Promise<unknown> {
    const evaluation = this.#evaluation ?? fail('unreadable', 'This evaluation has been closed.');
    if (name === 'attach') return this.#attach(evaluation, args[0] as string, Boolean(args[1]));
    if (name === 'cells') return this.#cells(evaluation, args[0] as number[]);
    return callCore(this.#core, name, [evaluation, ...args]);
  }

  close(): void {
    this.#evaluation?.delete();
    this.#evaluation = undefined;
    this.#loader.delete();
  }

  #source(index: number): Source {
    return this.#sources[index] ?? fail('unreadable', `There is no file ${index + 1}.`);
  }

  /** Of a workbook's sheets, those whose columns explain themselves; all, if none does. */
  async #likeliest(sources: Source[]): Promise<Source[]> {
    if (sources.length === 1) return sources;
    const core = this.#core;
    const explained: Source[] = [];
    for (const source of sources) {
      const hasRoles = withHandle(core.createLoader(this.#settings), async (loader) => {
        await source.addSample(core, loader);
        const roles = unwrap(core.plan(loader)).files.flatMap((file) => file.columns.map(({ role }) => role));
        return roles.includes('truth') && (roles.includes('predicted') || roles.includes('score'));
      });
      if (await hasRoles.catch(() => false)) explained.push(source);
    }
    return explained.length > 0 ? explained : sources;
  }

  #attach(evaluation: Evaluation, reference: string, asText: boolean): Promise<void> {
    const known = this.#attached.get(reference);
    if (known?.asText === asText) return known.done;
    const read = async () => {
      const { file, order } = unwrap(this.#core.planColumn(this.#loader, reference, asText));
      const source = this.#source(file);
      await whileNamed(
        source,
        source.addTable(this.#core, this.#loader, order, () => {}),
      );
      this.#core.attachColumn(this.#loader, evaluation, reference, file);
    };
    // One at a time, since the loader hands over the table that was added last.
    const done = this.#attaching.then(read);
    this.#attaching = done.catch(() => this.#attached.delete(reference));
    this.#attached.set(reference, { asText, done });
    return done;
  }

  async #cells(evaluation: Evaluation, datasetRows: number[]): Promise<Cells> {
    const cells: Cells = { header: [], rows: [], lines: [] };
    for (const [file, source] of this.#sources.entries()) {
      const { order, places, lines } = this.#core.planRows(this.#loader, evaluation, file, datasetRows);
      const shown = order.shown_rows.length
        ? await whileNamed(source, source.shownRows(this.#core, order))
        : [];
      cells.header = cells.header.concat(order.headers.map((header, i) => header || `column ${i + 1}`));
      const blanks = packedRow(order.headers.map(() => ''));
      cells.rows = places.map((place, i) => {
        const [earlier, own] = [cells.rows[i], shown[place] ?? blanks];
        return earlier === undefined ? own : sideBySide(earlier, own);
      });
      cells.lines = lines.map((line, i) => cells.lines[i] ?? (line || null));
    }
    return cells;
  }
}

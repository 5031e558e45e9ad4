import { type Remote, wrap } from 'comlink';
import { compiledCore } from '../compile.ts';
import { ProblemError } from '../problem.ts';
import type { Api } from './worker.ts';
import InlineWorker from './worker.ts?worker&inline';

/** A worker with a core in it. Calls reject if the worker is lost, where Comlink's own would never return. */
export class EngineWorker {
  readonly #worker = new InlineWorker();
  readonly #api = wrap<Api>(this.#worker);
  readonly #started = compiledCore().then((module) => void this.#api.start(module));
  readonly #waiting = new Set<(error: Error) => void>();
  #loss: Error | undefined;

  constructor() {
    this.#worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.#loss = new ProblemError({
        cause: 'unreadable',
        message: 'The worker that held the data stopped, perhaps for lack of memory.',
        remedy: 'Open the file again.',
      });
      for (const reject of this.#waiting) reject(this.#loss);
      this.stop();
    });
  }

  get lost(): boolean {
    return this.#loss !== undefined;
  }

  call<T>(job: (api: Remote<Api>) => Promise<T>): Promise<T> {
    if (this.#loss) return Promise.reject(this.#loss);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#started
        .then(() => job(this.#api))
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Calls under way never end: nobody wants their answers. */
  stop(): void {
    this.#worker.terminate();
  }
}

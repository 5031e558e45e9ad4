/** Runs in the page before its own scripts, and gives the benchmark its stopwatches. Times are milliseconds. */
export function instrument() {
  const now = () => performance.now();
  const nextFrame = () => new Promise(requestAnimationFrame);
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  /** When the next frame started and when it had been produced. */
  async function frame() {
    await nextFrame();
    const start = now();
    await nextTask();
    return { start, end: now() };
  }

  const until = (test) =>
    new Promise((resolve) => {
      if (test()) return resolve();
      const observer = new MutationObserver(() => {
        if (!test()) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document, { attributes: true, childList: true, subtree: true });
    });

  const state = () => document.querySelector('main')?.dataset.state;

  let unanswered = 0;
  let onAnswered = () => {};
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', () => --unanswered === 0 && onAnswered());
    }
    postMessage(...args) {
      unanswered++;
      super.postMessage(...args);
    }
  };

  /** Until the workers have answered every question, and the page has asked no more. */
  async function answered() {
    do {
      if (unanswered > 0) await new Promise((resolve) => (onAnswered = resolve));
      await nextTask();
    } while (unanswered > 0);
  }

  let longestTask = 0;
  new PerformanceObserver((list) => {
    longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });

  const slideTo = (slider, move) => {
    const [min, max] = [Number(slider.min), Number(slider.max)];
    slider.value = min + (max - min) * (0.5 + 0.4 * Math.sin(move / 9));
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  };

  globalThis.stopwatch = {
    state,
    usable: until(() => state() === 'empty')
      .then(frame)
      .then(({ end }) => end),
    longestTask: () => longestTask,

    /** From the next file event or click to the painted report. */
    async load() {
      await new Promise((resolve) => {
        for (const type of ['input', 'click']) addEventListener(type, resolve, { capture: true, once: true });
      });
      const start = now();
      longestTask = 0;
      await until(() => state() !== 'ready');
      await until(() => !['empty', 'loading'].includes(state()));
      return (await frame()).end - start;
    },

    /** From `act` to the frame that shows its last answer. */
    async settled(act) {
      const start = now();
      act();
      for (;;) {
        await answered();
        const { end } = await frame();
        if (unanswered === 0) return end - start;
      }
    },

    /** The work for each move of a slider: question, answer, redraw and frame, without the wait for that frame. */
    async moves(slider, count) {
      const times = [];
      for (let move = 0; move < count; move++) {
        const start = now();
        slideTo(slider, move);
        await answered();
        const drawn = now();
        const painting = await frame();
        times.push(drawn - start + painting.end - painting.start);
      }
      return times;
    },
  };
}

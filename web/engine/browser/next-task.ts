const ticks = new MessageChannel();
const waitingForTick: (() => void)[] = [];
ticks.port1.onmessage = () => waitingForTick.shift()?.();

/** Sooner than a timer, which browsers delay, in a hidden tab by a second or more. */
export function nextTask(): Promise<void> {
  ticks.port2.postMessage(null);
  return new Promise((resolve) => waitingForTick.push(resolve));
}

export const within = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** Moves the decimal point without the error of a multiplication: 99.9 and -2 give exactly 0.999. */
export const shifted = (value: number, places: number) => Number((value * 10 ** places).toPrecision(15));

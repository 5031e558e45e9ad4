export function mapValues<From extends object, To>(
  from: From,
  change: (value: From[keyof From]) => To,
): Record<keyof From, To> {
  const entries = Object.entries(from).map(([name, value]) => [name, change(value)]);
  return Object.fromEntries(entries);
}

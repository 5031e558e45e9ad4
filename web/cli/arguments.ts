import { parseArgs } from 'node:util';

export class UsageError extends Error {}

export interface Option {
  /** What follows the option, for the help. Without it the option is a switch. */
  takes?: string;
  repeats?: boolean;
  short?: string;
  help: string;
}

/** The options that were given, by name. */
export class Arguments<Name extends string> {
  readonly positionals: string[] = [];
  readonly #values = new Map<string, string[]>();

  constructor(args: string[], options: Record<Name, Option>) {
    const known = new Map<string, Option>(Object.entries(options));
    const config = [...known].map(([name, { takes, short }]) => [
      name,
      { type: takes ? 'string' : 'boolean', ...(short && { short }) },
    ]);
    // Strict parsing would refuse a value that starts with a dash, as in `--positive -1`.
    const { tokens } = parseArgs({ args, options: Object.fromEntries(config), strict: false, tokens: true });
    for (const token of tokens) {
      if (token.kind === 'positional') this.positionals.push(token.value);
      if (token.kind !== 'option') continue;
      const { name, rawName, value, inlineValue } = token;
      const option = known.get(name);
      if (!option) throw new UsageError(`There is no option ${rawName}.`);
      if (option.takes && (value === undefined || (!inlineValue && value.startsWith('--')))) {
        throw new UsageError(`${rawName} needs a value: ${rawName} ${option.takes}.`);
      }
      if (!option.takes && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
      if (option.takes && !option.repeats && this.#values.has(name))
        throw new UsageError(`${rawName} may be given only once.`);
      this.#values.set(name, [...(this.#values.get(name) ?? []), value ?? '']);
    }
  }

  has(name: Name): boolean {
    return this.#values.has(name);
  }

  all(name: Name): string[] | undefined {
    return this.#values.get(name);
  }

  text(name: Name): string | undefined {
    return this.all(name)?.[0];
  }

  oneOf<const Choice extends string>(name: Name, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    if (text === undefined || choices.includes(text as Choice)) return text as Choice | undefined;
    throw new UsageError(`--${name} must be one of ${choices.map((choice) => `"${choice}"`).join(', ')}.`);
  }

  number(name: Name): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : toNumber(text, `--${name}`);
  }

  integer(name: Name, least: number, most: number): number | undefined {
    const value = this.number(name);
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return value;
    throw new UsageError(`--${name} must be a whole number from ${least} to ${most}.`);
  }
}

/** Takes "0.9", "90%" and "inf". */
export function toNumber(text: string, where: string): number {
  const digits = text
    .trim()
    .replace(/inf(inity)?$/i, 'Infinity')
    .replace(/(?<=\d)%$/, 'e-2');
  if (digits === '' || Number.isNaN(Number(digits)))
    throw new UsageError(`${where} needs a number, not "${text}".`);
  return Number(digits);
}

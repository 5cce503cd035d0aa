// Refuses a caller's argument by name: a `TypeError` for its type, a `RangeError` for its value.

export function assertOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new TypeError('options must be an object');
  }
}

export function assertWhole(name: string, value: unknown, least: number, most: number): void {
  if (typeof value !== 'number') throw new TypeError(`${name} must be a number`);
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
  }
}

/** The value if it is allowed. `undefined` is passed on, for the caller's default. */
export function oneOf<T extends string>(
  name: string,
  value: unknown,
  allowed: readonly T[],
): T | undefined {
  if (value === undefined || allowed.includes(value as T)) return value as T | undefined;
  const Refusal = typeof value === 'string' ? RangeError : TypeError;
  throw new Refusal(`${name} must be ${allowed.map((choice) => `"${choice}"`).join(' or ')}`);
}

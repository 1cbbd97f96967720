/** Schemas with limits, for data that anyone may have written. */
import * as v from "valibot";

export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function text(max: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(max));
}

/** The length is checked first, so that a huge list is refused without being read. */
export function list<T>(
  item: v.GenericSchema<unknown, T>,
  max: number,
  min = 0,
): v.GenericSchema<unknown[], T[]> {
  const fits = (value: unknown): boolean =>
    Array.isArray(value) && value.length >= min && value.length <= max;
  return v.pipe(v.custom<unknown[]>(fits), v.array(item));
}

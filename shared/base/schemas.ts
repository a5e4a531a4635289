import * as v from 'valibot';

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Ids name folders, so they hold nothing that could form a path. */
export const IdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/));

export const TextSchema = v.pipe(v.string(), v.maxLength(1000));

export const TimeSchema = v.pipe(v.string(), v.isoTimestamp());

/** Gives a stored field a value to take when it is damaged, so that its record need not go. */
export function orElse<T>(
  schema: v.GenericSchema<unknown, T>,
  spare: NoInfer<T>,
): v.GenericSchema<unknown, T> {
  return v.pipe(schema, v.metadata({ spare }));
}

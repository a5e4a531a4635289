import * as v from 'valibot';
import { fieldsOf, isFields, type Fields } from './migrations/migration';

/** The way to one part of a document: field names, and places in lists counted from 1. */
export type PartPath = (string | number)[];

export interface Salvaged<T> {
  value: T;
  /** The parts that had to be replaced or left out. */
  damaged: PartPath[];
}

type Schema = v.GenericSchema<unknown, unknown>;

/** The properties by which valibot's schemas hold other schemas. */
interface Holder extends Schema {
  entries?: Record<string, Holder>;
  item?: Holder;
  value?: Holder;
  wrapped?: Holder;
  key?: unknown;
  options?: Holder[];
}

function fieldOf(value: unknown, name: string): unknown {
  return fieldsOf(value)[name];
}

/** The spare's version of an item: the one with its id, or failing that the one in its place. */
function counterpart(items: unknown[], place: number, spares: unknown): unknown {
  if (!Array.isArray(spares)) return undefined;
  const id = fieldOf(items[place], 'id');
  const namesake = id !== undefined && spares.find((spare) => fieldOf(spare, 'id') === id);
  return namesake || (spares.length === items.length ? spares[place] : undefined);
}

function mendItems(item: Holder, items: unknown[], spares: unknown): Salvaged<unknown[]> {
  const damaged: PartPath[] = [];
  const value = items.flatMap((one, place) => {
    if (v.is(item, one)) return [one];
    const mended = mend(item, one, counterpart(items, place, spares));
    damaged.push(...mended.damaged.map((path) => [place + 1, ...path]));
    return mended.value === undefined ? [] : [mended.value];
  });
  return { value, damaged };
}

function mendFields(schemas: [string, Holder][], fields: Fields, spare: unknown): Salvaged<Fields> {
  // Another game's fields would make nonsense of this one.
  const isSameThing = fields.id === undefined || fields.id === fieldOf(spare, 'id');
  const damaged: PartPath[] = [];
  const entries = schemas.flatMap(([name, schema]) => {
    const mended = mend(schema, fields[name], isSameThing ? fieldOf(spare, name) : undefined);
    damaged.push(...mended.damaged.map((path) => [name, ...path]));
    return mended.value === undefined ? [] : [[name, mended.value]];
  });
  return { value: Object.fromEntries(entries), damaged };
}

function mendInside(
  schema: Holder,
  content: unknown,
  spare: unknown,
): Salvaged<unknown> | undefined {
  const { entries, item, value, wrapped, key, options } = schema;
  if (wrapped) return mendInside(wrapped, content, spare);
  if (item && Array.isArray(content)) return mendItems(item, content, spare);
  if (!isFields(content)) return undefined;
  if (entries) return mendFields(Object.entries(entries), content, spare);
  if (value)
    return mendFields(
      Object.keys(content).map((name) => [name, value]),
      content,
      spare,
    );
  if (typeof key !== 'string') return undefined;
  const option = options?.find((one) => v.is(one.entries?.[key] ?? v.never(), content[key]));
  return option && mendInside(option, content, spare);
}

/** The value is undefined when nothing can stand in for this part, and its holder must decide. */
function mend(schema: Holder, content: unknown, spare: unknown): Salvaged<unknown> {
  if (v.is(schema, content)) return { value: content, damaged: [] };
  const mended = mendInside(schema, content, spare);
  if (mended && v.is(schema, mended.value)) return mended;
  const standIns = [spare, fieldOf(v.getMetadata(schema), 'spare')];
  return { value: standIns.find((one) => one !== undefined && v.is(schema, one)), damaged: [[]] };
}

/**
 * Reads as much as fits the schema. A bad field takes its value from `spare`, or else from its
 * schema's `orElse`. Failing that the record that holds it goes, and so on outwards.
 */
export function salvage<T>(
  schema: v.GenericSchema<unknown, T>,
  content: unknown,
  spare?: T,
): Salvaged<T> | undefined {
  const whole = v.safeParse(schema, content);
  if (whole.success) return { value: whole.output, damaged: [] };
  const mended = mendInside(schema, content, spare);
  const parsed = v.safeParse(schema, mended?.value);
  return mended && parsed.success ? { value: parsed.output, damaged: mended.damaged } : undefined;
}

export function partName(path: PartPath): string {
  return path.join(' › ');
}

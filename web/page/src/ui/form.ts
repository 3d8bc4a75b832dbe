/** Fields by the keys that a link gives them. */
import type { Field } from "./field.js";

export type Form<Key extends string> = Record<Key, Field>;

export function readForm<Key extends string>(form: Form<Key>): Record<Key, string> {
  const entries = Object.entries<Field>(form).map(([key, field]) => [key, field.value]);
  return Object.fromEntries(entries) as Record<Key, string>;
}

export function writeForm<Key extends string>(form: Form<Key>, values: Record<Key, string>): void {
  for (const key of Object.keys(form) as Key[]) {
    form[key].value = values[key];
  }
}

export function watchForm(form: Form<string>, changed: () => unknown): void {
  for (const field of Object.values(form)) {
    field.onChange(changed);
  }
}

/** The values that were filled in, as a request's keys. The engine checks them. */
export function given<Key extends string>(
  values: Record<Key, string>,
): Partial<Record<Key, string>> {
  const entries = Object.entries<string>(values).filter(([, value]) => value !== "");
  return Object.fromEntries(entries) as Partial<Record<Key, string>>;
}

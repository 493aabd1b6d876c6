/** Conditions. They can refer to earlier fields of their own struct and of enclosing structs that are not exported. */
import type * as M from "./model.ts";

/** Fields that are present only while the condition holds. Spread the result into a struct; calls can nest. */
export function when(condition: M.Condition, fields: M.StructFields): M.StructFields {
  const addCondition = (field: M.SpecType | M.ConditionalField): M.ConditionalField =>
    field.kind === "conditional"
      ? { ...field, conditions: [condition, ...field.conditions] }
      : { kind: "conditional", conditions: [condition], type: field };
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, addCondition(field)]));
}

/** True if the earlier integer `field` equals one of `codes`, which are raw codes or enum names. */
export const is = (field: string, ...codes: (number | string)[]): M.Condition => ({ kind: "is", field, codes });

/** True if the earlier `flags` or `bits` field `field` has `flag` set. */
export const has = (field: string, flag: string): M.Condition => ({ kind: "has", field, flag });

export const edition = (...editions: string[]): M.Condition => ({ kind: "edition", editions });

export const not = (condition: M.Condition): M.Condition => ({ kind: "not", condition });

/** For optional final fields: they are decoded if bytes remain, and encoded if any of them is defined. */
export const bytesLeft = (): M.Condition => ({ kind: "bytesLeft" });

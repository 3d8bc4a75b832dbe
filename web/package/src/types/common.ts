/** A whole number. Past 2^53, use a bigint or a string of digits. */
export type Whole = number | bigint | string;

/** An exact, reduced fraction, such as "46/273", "0/1" or "1/1". */
export type Fraction = string;

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** The keys of every request. `Form` is what the question can be rendered as. */
export interface Asked<Name extends string, Form extends string = "text"> {
  ask: Name;
  /** Comes back unchanged. */
  id?: Json;
  /** Adds `rendered` to the answer: what the command would print or draw. */
  render?: Form;
  version?: 1;
}

export interface Answered {
  id?: Json;
  rendered?: string;
}

export interface JudgeRequest extends Asked<"judge"> {
  problem: "hdu5816" | "nefu696";
  input: string;
}

export interface JudgeAnswer extends Answered {
  output: string;
}

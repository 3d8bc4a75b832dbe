import type { Values } from "./link.js";

/** Darts, cards or counting. */
export interface Part {
  readonly element: HTMLElement;
  /** Shows a view of a link's position, or of the worked example when there are no values. */
  open(view: string, values: Values | undefined): void;
}

/** A part calls this whenever its position changes. */
export type Publish = (values: Values) => void;

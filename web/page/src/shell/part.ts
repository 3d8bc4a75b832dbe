import type { FunctionComponent } from "preact";
import type { RecordKind } from "../state/record.js";

export interface View {
  /** Its name in the address. */
  name: string;
  title: string;
  /** `item` is what follows the view in the address, such as the match to review. */
  Component: FunctionComponent<{ item: string }>;
  /** The records that it is drawn from, which a link to it carries. */
  shared: RecordKind[];
}

/** Darts, cards or counting. */
export interface Part {
  name: string;
  title: string;
  /** The first is where a newcomer starts. */
  views: [View, ...View[]];
  /** The view that was all there was to the part in version 1, if it is not the first. */
  view1?: string;
  /** Every record that it keeps. */
  records: RecordKind[];
  /** Those that describe the user, and that keeping a link leaves as they are once they are set. */
  personal?: RecordKind[];
}

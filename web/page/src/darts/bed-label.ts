const LABELS = new Map([
  ["DB", "Bull"],
  ["SB", "25"],
  ["MISS", "Miss"],
]);

/** A bed as players write it. */
export function bedLabel(bed: string): string {
  return LABELS.get(bed) ?? bed;
}

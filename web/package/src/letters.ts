/** What web/engine/host_letters.c asks about a letter, which is given as its code point. */

export function isSpace(letter: number): boolean {
  return /\p{Zs}/u.test(String.fromCodePoint(letter));
}

/** One part of the letter once its case is folded and its accents are parted; -1 past the last. */
export function folded(letter: number, part: number): number {
  const parts = String.fromCodePoint(letter)
    .replace(/\p{Default_Ignorable_Code_Point}/u, "")
    .normalize("NFKD");
  // Going by way of capitals makes ß into ss, but would also put a dot on the Turkish ı.
  const lower = Array.from(parts, (each) =>
    each === "ı" ? each : each.toLowerCase().toUpperCase().toLowerCase(),
  );
  return Array.from(lower.join(""))[part]?.codePointAt(0) ?? -1;
}

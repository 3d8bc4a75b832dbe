/** Numbers and phrases, as the page shows them. */

const SHARE_SCALE = 10n ** 15n;

/** "46/273" as a number, however long its terms are. Only 0/1 gives 0, and only 1/1 gives 1. */
export function shareOf(fraction: string): number {
  const [above = 0n, below = 1n] = fraction.split("/").map(BigInt);
  return above === 0n ? 0 : Number((above * SHARE_SCALE) / below || 1n) / Number(SHARE_SCALE);
}

/** A chance is never rounded to "0%" or "100%": those mean never and always. */
export function percent(share: number, decimals = 1): string {
  if (share <= 0 || share >= 1) {
    return share <= 0 ? "0%" : "100%";
  }
  const step = 10 ** -decimals;
  if (share * 100 < step) {
    return `<${step.toFixed(decimals)}%`;
  }
  return share * 100 > 100 - step
    ? `>${(100 - step).toFixed(decimals)}%`
    : `${(share * 100).toFixed(decimals)}%`;
}

/** "3944" as "3,944". */
export function grouped(digits: string | number): string {
  return BigInt(digits).toLocaleString("en");
}

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function sentence(words: string): string {
  return capitalised(words) + (/[.?!]$/.test(words) ? "" : ".");
}

/** The least and the most that a chance may be. They are equal once it is known. */
export type Shares = [low: number, high: number];

/** Of a fraction, or of two that bound the chance. */
export function sharesOf(odds: string | readonly [string, string]): Shares {
  return typeof odds === "string"
    ? [shareOf(odds), shareOf(odds)]
    : [shareOf(odds[0]), shareOf(odds[1])];
}

export function percentRange([low, high]: Shares): string {
  return low === high ? percent(low) : `${percent(low)} to ${percent(high)}`;
}

/** The parts that there are, on one line. */
export function listed(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

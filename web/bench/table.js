/** The table that `make bench` prints, laid out as bench/support/bench.c lays it out. */

/** @param {number} ms */
function time(ms) {
  const [amount, unit] = ms >= 1000 ? [ms / 1000, "s"] : [ms, "ms"];
  return `${amount.toFixed(Number(amount < 100) + Number(amount < 10))} ${unit.padEnd(2)}`;
}

/** @param {string} title @param {string[]} columns */
export function heading(title, columns) {
  console.log(`\n${title.padEnd(50)}${columns.map((name) => name.padStart(11)).join("")}`);
}

/** @param {string} work @param {(number | string)[]} cells a number is milliseconds */
export function row(work, cells) {
  const shown = cells.map((cell) => (typeof cell === "number" ? time(cell) : cell).padStart(11));
  console.log(work.padEnd(50) + shown.join(""));
}

/** @param {number[]} values @param {number} share 0.5 for the median */
export function quantile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? NaN;
}

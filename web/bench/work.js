/** A request for each of the engine's kinds of heavy work. */

/** @param {number} cases @param {number} draws @param {number} damages @param {number} health */
function contestInput(cases, draws, damages, health) {
  const lines = Array.from({ length: cases }, (_, n) => {
    const values = Array.from({ length: damages }, (_, card) => 1 + ((n * 7 + card * 13) % 30));
    return `${health} ${draws} ${damages}\n${values.join(" ")}`;
  });
  return `${cases}\n${lines.join("\n")}\n`;
}

const sizes = Array.from({ length: 9 }, (_, index) => index + 1);

/** @type {Record<string, import("#outs").Request>} */
export const WORK = {
  "hdu5816: 10,000 cases of 20 cards": {
    ask: "judge",
    problem: "hdu5816",
    input: contestInput(10_000, 7, 13, 60),
  },
  "hdu5816: 500 cards": {
    ask: "judge",
    problem: "hdu5816",
    input: contestInput(1, 250, 250, 2500),
  },
  "darts.count of 10^18, exact": { ask: "darts.count", score: "1000000000000000000" },
  "cards.odds: a search of 21 cantrips": {
    ask: "cards.odds",
    game: "hearthstone",
    health: 46,
    cards: Object.fromEntries(
      sizes.map((n) => [
        `Spark ${n}`,
        { cost: 1 + (n % 2), do: [{ damage: n }, { draw: 1 + (n % 3) }] },
      ]),
    ),
    hand: { "Spark 1": 1, "Spark 2": 1, "Spark 4": 1 },
    deck: { ...Object.fromEntries(sizes.map((n) => [`Spark ${n}`, 2])), blank: 3 },
  },
  "darts.aim: solve 2 to 501": { ask: "darts.aim", skill: { sigma: 25 }, score: 501 },
  "darts.aim: the same from an average": { ask: "darts.aim", skill: { average: 52 }, score: 501 },
  "darts.scoring: a 1 mm heat map": {
    ask: "darts.scoring",
    skill: { sigma: 25 },
    map: true,
    map_step: 1,
  },
  "darts.duel: 101 against 101": {
    ask: "darts.duel",
    players: [
      { skill: { sigma: 25 }, score: 101 },
      { skill: { sigma: 20 }, score: 101 },
    ],
  },
};

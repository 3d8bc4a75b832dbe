/** Counts and lists the ways to finish from a darts score. */
import type { DartsCountRequest, WayOrder } from "#outs";
import { RULE_KEYS, rulesForm, rulesOf } from "../darts/rules-form.js";
import { EngineClient } from "../engine/client.js";
import { button, fill, h, hint, panel } from "../ui/dom.js";
import { Field, fieldRow, numberInput, select } from "../ui/field.js";
import { given, readForm, watchForm, writeForm, type Form } from "../ui/form.js";
import { grouped } from "../ui/format.js";
import { Problems } from "../ui/problem.js";
import { Task } from "../ui/task.js";

export const WAYS_KEYS = ["score", "darts", "order", "modulus", ...RULE_KEYS] as const;
type WaysKey = (typeof WAYS_KEYS)[number];

const ROUTES_A_PAGE = 24;
const MOST_LISTED = 10_000n;
const MOST_LARGE_DIGITS = 12;

const ORDERS: [string, string][] = [
  ["", "They hit the same beds"],
  ["last", "Same beds, and the same last dart"],
  ["all", "Same beds, in the same order"],
];

export class WaysPanel {
  readonly element: HTMLElement;
  readonly #engine = new EngineClient();
  readonly #task = new Task("Counting");
  readonly #form: Form<WaysKey> = {
    score: new Field("Score", numberInput(), ["score"]),
    darts: new Field("Most darts", numberInput({ placeholder: "any" }), ["darts"]),
    modulus: new Field("Modulo", numberInput({ placeholder: "none" }), ["modulus"]),
    order: new Field("Two ways are the same when", select(ORDERS), ["order"]),
    ...rulesForm(),
  };
  readonly #problems = new Problems(...Object.values(this.#form));
  readonly #count = h("p", { class: "count", role: "status" });
  readonly #routes = h("div");
  readonly #changed: () => void;

  constructor(changed: () => void) {
    const form = this.#form;
    this.#changed = changed;
    watchForm(form, () => this.#update());
    this.element = panel(
      "Ways to finish a darts score",
      fieldRow(form.score, form.darts, form.modulus),
      form.order.element,
      fieldRow(form.out, form.in, form.bull),
      this.#problems.general.element,
      this.#count,
      this.#routes,
      this.#task.element,
    );
  }

  values(): Record<WaysKey, string> {
    return readForm(this.#form);
  }

  open(values: Record<WaysKey, string>): void {
    writeForm(this.#form, values);
    void this.#update();
  }

  async #update(): Promise<void> {
    this.#changed();
    const values = this.values();
    const request: DartsCountRequest = {
      ask: "darts.count",
      score: values.score,
      order: (values.order || "none") as WayOrder,
      ...given({ darts: values.darts, modulus: values.modulus }),
      ...rulesOf(values),
    };
    await this.#task.run({
      work: async (watch) => {
        const { count } = await this.#engine.ask(request, watch);
        if (request.modulus !== undefined || BigInt(count) > MOST_LISTED) {
          return { count };
        }
        // Unlike darts.count, darts.routes stops at three darts by default.
        const listing = { darts: request.score, ...request, ask: "darts.routes" } as const;
        return { count, routes: await this.#engine.ask(listing, watch).catch(() => undefined) };
      },
      done: ({ count, routes }) => {
        this.#problems.clear();
        this.#showCount(count, values.modulus);
        if (routes) {
          this.#showRoutes(routes.routes, ROUTES_A_PAGE);
        } else {
          fill(this.#routes, values.modulus === "" && hint("That is too many to list."));
        }
      },
      failed: (error) => {
        this.#problems.show(error);
        fill(this.#count);
        fill(this.#routes);
      },
    });
  }

  #showCount(count: string, modulus: string): void {
    const long = count.length > MOST_LARGE_DIGITS;
    fill(
      this.#count,
      h("strong", { class: long && "long" }, grouped(count)),
      count === "1" ? " way" : " ways",
      modulus && `, modulo ${modulus}`,
      long && ` (${grouped(count.length)} digits)`,
    );
  }

  #showRoutes(routes: string[][], shown: number): void {
    const items = routes.slice(0, shown).map((route) => h("li", {}, route.join(" ")));
    const showAll = (): void => {
      this.#showRoutes(routes, routes.length);
    };
    fill(
      this.#routes,
      items.length > 0 && h("ol", { class: "routes", "aria-label": "The ways" }, ...items),
      routes.length > shown && button({}, showAll, `Show all ${grouped(routes.length)}`),
    );
  }
}

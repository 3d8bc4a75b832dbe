/** Shows the engine's board, cropped to fill its box, and turns taps into positions in mm. */
import type { Point } from "#outs";
import { fill, h, setAttributes } from "../ui/dom.js";
import { picture } from "../ui/picture.js";

/** Of the board in the engine's pictures, with its numbers. */
const RADIUS = 200;

export class BoardView {
  readonly element: HTMLElement;
  readonly #face = h("div", { class: "board" });
  readonly #legend = h("div", { class: "legend" });

  constructor(tapped: (at: Point) => unknown) {
    this.element = h("div", { class: "board-view" }, this.#face, this.#legend);
    this.#face.addEventListener("click", (event) => {
      const toScreen = this.#face.querySelector<SVGGElement>("#board")?.getScreenCTM();
      if (toScreen) {
        const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
          toScreen.inverse(),
        );
        tapped([tenths(x), tenths(-y)]);
      }
    });
  }

  /** Dims a picture that no longer fits the position. */
  markStale(): void {
    this.element.classList.add("stale");
  }

  show(svg: string): void {
    const face = picture(svg);
    const legend = face.cloneNode(false) as SVGSVGElement;
    legend.append(...face.querySelectorAll("#legend"));
    for (const caption of face.querySelectorAll(":scope > text, :scope > rect")) {
      caption.remove();
    }
    fill(this.#face, face);
    fill(this.#legend, legend.firstChild !== null && legend);
    setAttributes(legend, { "aria-hidden": "true", "aria-label": undefined, role: undefined });
    this.element.classList.remove("stale");
    cropToBoard(face);
    cropToContent(legend);
  }
}

function tenths(mm: number): number {
  return Math.round(mm * 10) / 10;
}

function cropToBoard(svg: SVGSVGElement): void {
  const placed = svg.querySelector<SVGGElement>("#board")?.transform.baseVal.consolidate();
  if (placed) {
    const { e: x, f: y } = placed.matrix;
    svg.setAttribute("viewBox", [x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS].join(" "));
  }
}

/** A picture that is not on show has no extent, and keeps its frame. */
function cropToContent(svg: SVGSVGElement): void {
  const { x, y, width, height } = svg.getBBox();
  if (width > 0) {
    svg.setAttribute("viewBox", [x - 1, y - 1, width + 2, height + 2].join(" "));
  }
}

/** Shows the engine's board, cropped to fill its box, and turns taps into positions in mm. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "#outs";
import { classes } from "../ui/layout.js";
import { picture } from "../ui/picture.js";

/** In mm: the board in the engine's pictures with its numbers, and the narrowest bed. */
const RADIUS = 200;
const RING_WIDTH = 8;

const FINGER_PX = 44;

interface Props {
  svg: string | undefined;
  stale: boolean;
  onTap: (at: Point) => void;
}

/** No finger can pick a treble on a whole board, so its first tap zooms in and its second counts. */
export function Dartboard({ svg, stale, onTap }: Props): VNode {
  const face = useRef<HTMLDivElement>(null);
  const legend = useRef<HTMLDivElement>(null);
  const isFinger = useRef(false);
  const [zoomedOn, setZoomedOn] = useState<Point>();

  useLayoutEffect(() => {
    if (svg !== undefined && face.current && legend.current) {
      show(picture(svg), face.current, legend.current);
    }
  }, [svg]);
  useLayoutEffect(() => {
    if (face.current) {
      frame(face.current, zoomedOn);
    }
  }, [svg, zoomedOn]);

  const tap = ({ clientX, clientY }: MouseEvent): void => {
    const toScreen = face.current?.querySelector<SVGGElement>("#board")?.getScreenCTM();
    if (toScreen) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
      const at = [tenths(x), tenths(-y)] as const;
      const zooms = isFinger.current && !zoomedOn;
      setZoomedOn(zooms ? at : undefined);
      if (!zooms) {
        onTap(at);
      }
    }
  };
  return (
    <div class={classes("dartboard", stale && "stale", zoomedOn && "zoomed")}>
      <div
        ref={face}
        class="face"
        onPointerDown={({ pointerType }) => (isFinger.current = pointerType === "touch")}
        onClick={tap}
      />
      {zoomedOn && (
        <button
          type="button"
          onClick={() => {
            setZoomedOn(undefined);
          }}
        >
          Tap the spot, or zoom out
        </button>
      )}
      <div ref={legend} class="legend" aria-hidden="true" />
    </div>
  );
}

function tenths(mm: number): number {
  return Math.round(mm * 10) / 10;
}

/** The legend gets a picture of its own, and the captions go: the page says what they say. */
function show(board: SVGSVGElement, face: HTMLElement, legend: HTMLElement): void {
  const key = board.cloneNode(false) as SVGSVGElement;
  key.append(...board.querySelectorAll("#legend"));
  for (const caption of board.querySelectorAll(":scope > text, :scope > rect")) {
    caption.remove();
  }
  face.replaceChildren(board);
  legend.replaceChildren(key);
  const { x, y, width, height } = key.getBBox();
  key.setAttribute("viewBox", [x - 1, y - 1, width + 2, height + 2].join(" "));
}

/** Zoomed in, a ring is as wide as a finger. */
function frame(face: HTMLElement, zoomedOn: Point | undefined): void {
  const board = face.querySelector<SVGGElement>("#board");
  const placed = board?.transform.baseVal.consolidate()?.matrix;
  if (placed) {
    const [x, y] = zoomedOn ?? [0, 0];
    const reach = zoomedOn ? Math.floor((RING_WIDTH * face.clientWidth) / FINGER_PX / 2) : RADIUS;
    const box = [placed.e + x - reach, placed.f - y - reach, 2 * reach, 2 * reach];
    board.ownerSVGElement?.setAttribute("viewBox", box.join(" "));
  }
}

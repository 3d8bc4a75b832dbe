import type { VNode } from "preact";
import { percentRange, type Shares } from "./format.js";

interface Props {
  /** What the numbers along the foot count, such as "Enemy health". */
  axis: string;
  /** The chances at 1, 2 and so on. */
  columns: Shares[];
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, FOOT] = [320, 170, 36, 6, 8, 134];
const MOST_TICKS = 12;

/** Chances as columns. Where a search stopped early, the part that is still open is pale. */
export function Columns({ axis, columns }: Props): VNode {
  const width = (WIDTH - LEFT - RIGHT) / columns.length;
  const tickStep = Math.ceil(columns.length / MOST_TICKS);
  const y = (share: number): number => FOOT - share * (FOOT - TOP);
  const bar = (name: string, index: number, share: number): VNode => (
    <rect
      class={name}
      x={LEFT + (index + 0.1) * width}
      width={0.8 * width}
      y={y(share)}
      height={FOOT - y(share)}
    />
  );
  const words = columns.map((shares, index) => `${index + 1}: ${percentRange(shares)}`);
  return (
    <figure class="curve">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${axis} ${words.join(", ")}`}>
        {[0, 0.25, 0.5, 0.75, 1].map((share) => (
          <g key={share}>
            <line x1={LEFT} x2={WIDTH} y1={y(share)} y2={y(share)} />
            <text x={LEFT - 4} y={y(share) + 4} text-anchor="end">
              {share * 100}%
            </text>
          </g>
        ))}
        {columns.map(([low, high], index) => (
          <g key={index}>
            <title>{words[index]}</title>
            {high > low && bar("open", index, high)}
            {bar("proven", index, low)}
            {(index + 1) % tickStep === 0 && (
              <text x={LEFT + (index + 0.5) * width} y={FOOT + 14} text-anchor="middle">
                {index + 1}
              </text>
            )}
          </g>
        ))}
        <text x={(LEFT + WIDTH) / 2} y={HEIGHT - 4} text-anchor="middle">
          {axis}
        </text>
      </svg>
      {columns.some(([low, high]) => high > low) && (
        <figcaption class="hint">The search stopped early. What is pale is still open.</figcaption>
      )}
    </figure>
  );
}

/** An SVG that the engine drew, as an element that scales with its box. */
export function picture(svg: string): SVGSVGElement {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement)) {
    throw new Error("the picture could not be read");
  }
  root.removeAttribute("width");
  root.removeAttribute("height");
  return root;
}

/** A line under the header, for what concerns the whole page. An empty one is hidden. */

let clearing: number | undefined;

export function notify(words: string, seconds?: number): void {
  clearTimeout(clearing);
  document.querySelector("#notice")?.replaceChildren(...(words ? [words] : []));
  if (seconds !== undefined) {
    clearing = window.setTimeout(() => {
      notify("");
    }, seconds * 1000);
  }
}

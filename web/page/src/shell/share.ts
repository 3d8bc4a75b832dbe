import { notify } from "./notice.js";

/** Hands the address to the phone's share sheet, or else to the clipboard. */
export async function shareLink(): Promise<void> {
  try {
    if (matchMedia("(pointer: coarse)").matches && "share" in navigator) {
      await navigator.share({ title: document.title, url: location.href });
    } else {
      await navigator.clipboard.writeText(location.href);
      notify("The link to this position is copied.", 3);
    }
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) {
      notify("To share this position, copy the page's address.", 6);
    }
  }
}

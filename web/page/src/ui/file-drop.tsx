import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Field } from "./fields.js";

interface Props {
  label: string;
  fault: string | undefined;
  onFile: (file: File) => void;
  /** Takes a file that is dropped anywhere on the page. */
  anywhere?: boolean;
}

export function FileDrop({ label, fault, onFile, anywhere = false }: Props): VNode {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      event.preventDefault();
      if (file && event.type === "drop") {
        onFile(file);
      }
    };
    if (anywhere) {
      addEventListener("dragover", take, { signal: listening.signal });
      addEventListener("drop", take, { signal: listening.signal });
    }
    return () => {
      listening.abort();
    };
  });
  return (
    <Field label={label} fault={fault} class="drop">
      {(ties) => (
        <input
          type="file"
          {...ties}
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            currentTarget.value = "";
            if (file) {
              onFile(file);
            }
          }}
        />
      )}
    </Field>
  );
}

/** A mistaken choice, such as a film, must not be read into a phone's memory. */
export function checkSize(file: File, mostMebibytes: number): File {
  if (file.size > mostMebibytes * 2 ** 20) {
    throw new Error(`the file is larger than the limit of ${mostMebibytes} MiB`);
  }
  return file;
}

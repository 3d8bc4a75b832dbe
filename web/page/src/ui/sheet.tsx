import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  title: ComponentChildren;
  onClose: () => void;
  closeLabel?: string;
  /** One height, for contents that change under the finger. "low" leaves the odds in sight. */
  height?: "tall" | "low";
  children: ComponentChildren;
}

/** A dialog that is open for as long as it is drawn. It leaves the top of the page in sight. */
export function Sheet({ title, onClose, closeLabel = "Done", height, children }: Props): VNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[autofocus]")?.focus();
    // Closing hands the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={height}
      aria-labelledby={id}
      onClose={onClose}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget) {
          onClose();
        }
      }}
    >
      <div class="sheet-head">
        <h2 id={id}>{title}</h2>
        <button type="button" onClick={onClose}>
          {closeLabel}
        </button>
      </div>
      <div class="sheet-body">{children}</div>
    </dialog>
  );
}

interface ButtonProps extends Pick<Props, "closeLabel" | "height"> {
  /** What the button shows. */
  label: ComponentChildren;
  /** The sheet's title and the button's name, if they are not the label. */
  title?: string;
  name?: string;
  class?: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button, and the sheet that it opens. */
export function SheetButton({
  label,
  title,
  name,
  class: look,
  children,
  ...sheet
}: ButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => {
    setOpen(false);
  };
  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={name}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && (
        <Sheet title={title ?? label} onClose={close} {...sheet}>
          {children(close)}
        </Sheet>
      )}
    </>
  );
}

/** Labelled controls, each with a place beside it for its message. */
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./layout.js";
import { noteKeystroke } from "./typing.js";

interface FieldProps {
  label: string;
  fault?: string | undefined;
  class?: string;
}

interface ValueProps extends FieldProps {
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
}

/** What ties a control to its label and its message. */
interface Ties {
  id: string;
  "aria-invalid": true | undefined;
  "aria-describedby": string;
}

export function Field(props: FieldProps & { children: (ties: Ties) => ComponentChildren }): VNode {
  const id = useId();
  const { label, fault, children } = props;
  return (
    <div class={classes("field", props.class)}>
      <label for={id}>{label}</label>
      <div class="control">
        {children({
          id,
          "aria-invalid": fault ? true : undefined,
          "aria-describedby": `${id}-fault`,
        })}
      </div>
      <p class="problem" role="alert" id={`${id}-fault`}>
        {fault}
      </p>
    </div>
  );
}

const PLAIN_TEXT = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

function typed({ value, onChange, placeholder }: ValueProps) {
  return {
    ...PLAIN_TEXT,
    value,
    placeholder,
    onInput({ currentTarget }: { currentTarget: { value: string } }): void {
      noteKeystroke();
      onChange(currentTarget.value);
    },
  };
}

export function TextField(props: ValueProps & { autofocus?: boolean }): VNode {
  return (
    <Field {...props}>
      {(ties) => <input type="text" autofocus={props.autofocus} {...ties} {...typed(props)} />}
    </Field>
  );
}

/** Not type=number, which hides what was typed and loses digits past 2^53. */
function NumberInput(props: ValueProps & { ties: Ties; decimal?: boolean }): VNode {
  return (
    <input
      type="text"
      inputmode={props.decimal ? "decimal" : "numeric"}
      enterkeyhint="done"
      onFocus={({ currentTarget }) => {
        currentTarget.select();
      }}
      {...props.ties}
      {...typed(props)}
    />
  );
}

export function NumberField(props: ValueProps & { decimal?: boolean }): VNode {
  return <Field {...props}>{(ties) => <NumberInput {...props} ties={ties} />}</Field>;
}

/** A whole number, with buttons that step it. An empty one steps from its placeholder. */
export function Stepper(props: ValueProps & { least?: number }): VNode {
  const { label, value, placeholder = "", least = 0, onChange } = props;
  const step = (by: number, sign: string, words: string): VNode => (
    <button
      type="button"
      aria-label={`${label}: ${words}`}
      onClick={() => {
        onChange(String(Math.max(least, (Number.parseInt(value || placeholder, 10) || 0) + by)));
      }}
    >
      {sign}
    </button>
  );
  return (
    <Field {...props} class="stepper">
      {(ties) => (
        <>
          {step(-1, "−", "one less")}
          <NumberInput {...props} ties={ties} />
          {step(1, "+", "one more")}
        </>
      )}
    </Field>
  );
}

export function TextArea(props: ValueProps & { rows: number }): VNode {
  return (
    <Field {...props}>{(ties) => <textarea rows={props.rows} {...ties} {...typed(props)} />}</Field>
  );
}

/** Text with a number beside each line, for finding the one that a message names. */
export function NumberedArea(props: ValueProps & { rows: number }): VNode {
  const lines = props.value.split("\n").length;
  return (
    <Field {...props} class="numbered">
      {(ties) => (
        <>
          <pre aria-hidden="true">{Array.from({ length: lines }, (_, n) => n + 1).join("\n")}</pre>
          <textarea
            rows={props.rows}
            wrap="off"
            onScroll={({ currentTarget }) => {
              currentTarget.previousElementSibling?.scrollTo(0, currentTarget.scrollTop);
            }}
            {...ties}
            {...typed(props)}
          />
        </>
      )}
    </Field>
  );
}

export type Options = readonly (readonly [value: string, label: string])[];

export function Choice(props: ValueProps & { options: Options }): VNode {
  const { value, options, onChange } = props;
  // A link's unknown choice must be seen and refused, and not pass as the first one.
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return (
    <Field {...props}>
      {(ties) => (
        <select
          {...ties}
          value={value}
          onChange={({ currentTarget }) => {
            onChange(currentTarget.value);
          }}
        >
          {all.map(([each, label]) => (
            <option key={each} value={each}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface ToggleProps {
  on: boolean;
  onChange: (on: boolean) => void;
  children: ComponentChildren;
}

export function Toggle({ on, onChange, children }: ToggleProps): VNode {
  return (
    <button
      type="button"
      class="toggle"
      aria-pressed={on}
      onClick={() => {
        onChange(!on);
      }}
    >
      {children}
    </button>
  );
}

interface FormProps {
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ onSubmit, children }: FormProps): VNode {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

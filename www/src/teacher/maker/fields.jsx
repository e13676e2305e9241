// The maker's form controls.
import { useContext, useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.jsx";
import { RootContext } from "../../ui/hooks.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * @template {string | number | boolean | null} Value
 * @param {{label: string, value: Value, options: [Value, string][], onChoose(value: Value): unknown}} props
 */
export function Select({ label, value, options, onChoose }) {
  // A file made by hand or by a later release may hold a value that is not on offer.
  const all = options.some(([known]) => known === value)
    ? options
    : [...options, /** @type {[Value, string]} */ ([value, String(value)])];
  return (
    <label class="field">
      <span>{label}</span>
      <select value={String(value)} onChange={(event) => onChoose(all[event.currentTarget.selectedIndex][0])}>
        {all.map(([value, text]) => (
          <option key={String(value)} value={String(value)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** @param {{class: string, label?: string, accept?: string, multiple?: boolean, onFiles(files: File[]): unknown, children: Children}} props */
export function FileButton({ class: className, label, accept, multiple, onFiles, children }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const take = ({ currentTarget: input }) => {
    onFiles([...(input.files ?? [])]);
    // The same file may be chosen again.
    input.value = "";
  };
  return (
    <label class={`file-button ${className}`} title={label}>
      {children}
      <input type="file" aria-label={label} accept={accept} multiple={multiple} onChange={take} />
    </label>
  );
}

/** @param {{title: string, class?: string, children: Children}} props */
export function Panel({ title, class: className = "", children }) {
  return (
    <section class={`panel ${className}`} aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** @param {{title: string, class: string, onClose(): void, children: Children}} props */
export function MakerDialog({ title, class: className, onClose, children }) {
  const root = useContext(RootContext);
  const [opener] = useState(/** @type {HTMLElement | null | undefined} */ (root?.activeElement));
  const close = () => {
    opener?.focus({ preventScroll: true });
    onClose();
  };
  /** @param {KeyboardEvent} event */
  const closeByKey = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it keeps Escape from closing the whole maker
    <div class={className} onKeyDown={closeByKey}>
      <Dialog title={title} onClose={close}>
        {children}
      </Dialog>
    </div>
  );
}

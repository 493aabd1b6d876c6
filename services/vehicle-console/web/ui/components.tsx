import type { ComponentChildren, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type MessageKey, t } from "../i18n.ts";

type PropsWithChildren<Props> = Props & { children: ComponentChildren };

export type StatusTone = "good" | "warn" | "bad" | "plain";

export const Badge = ({ tone, children }: PropsWithChildren<{ tone: StatusTone }>) => (
  <span class={`badge ${tone}`}>{children}</span>
);

export function Card({ title, actions, children }: PropsWithChildren<{ title: string; actions?: ComponentChildren }>) {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** `children` are the table rows. A null entry in `columns` has no header text. */
export function Table({ columns, children }: PropsWithChildren<{ columns: (MessageKey | null)[] }>) {
  return (
    <div class="table">
      <table>
        <thead>
          <tr>{columns.map((messageKey, index) => <th key={index}>{messageKey && t(messageKey)}</th>)}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** Renders name-value pairs, and omits a pair whose value is empty. */
export function DescriptionList({ entries }: { entries: [string, ComponentChildren][] }) {
  return (
    <dl class="facts">
      {entries.filter(([, value]) => value || value === 0).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function FormField({ label, children }: PropsWithChildren<{ label: string }>) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export const JsonView = ({ value }: { value: unknown }) => <pre class="code">{JSON.stringify(value, null, 2)}</pre>;

export const readFormFields = (form: HTMLFormElement): Record<string, string> =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));

/** Returns a submit handler that calls `handleFields` with the form's trimmed text fields by name. */
export function createSubmitHandler(handleFields: (fields: Record<string, string>) => void) {
  return (event: TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    handleFields(readFormFields(event.currentTarget));
  };
}

/** A modal dialog that is open while it is mounted. */
export function Dialog(
  { title, wide, onClose, children }: PropsWithChildren<{ title: string; wide?: boolean; onClose(): void }>,
) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={wide ? "wide" : ""} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        {wide && <button type="button" onClick={onClose}>{t("action.close")}</button>}
      </header>
      {children}
    </dialog>
  );
}

import { useMutation } from "@tanstack/preact-query";
import { isIdentifiedByVin } from "../../../../contracts/sources.ts";
import { fetchJson, queryClient } from "../api.ts";
import { getSourceTitle } from "../format.ts";
import { t } from "../i18n.ts";
import type { Source } from "../types.ts";
import { createSubmitHandler, Dialog, FormField } from "./components.tsx";
import { Notice } from "./states.tsx";

export interface EnrolmentCandidate {
  source: Source;
  device_id: string;
  plate?: string;
  terminal_id?: string;
}

/** Creates or updates a binding. An omitted field keeps its stored value. */
export const useSaveBinding = (onSaved?: (warnings: string[]) => void) =>
  useMutation({
    mutationFn: (body: object) => fetchJson<{ warnings: string[] }>("/api/v1/bindings", { body, admin: true }),
    onSuccess({ warnings }) {
      queryClient.invalidateQueries({ queryKey: ["/api/v1/bindings"] });
      onSaved?.(warnings);
    },
  });

export function EnrolDialog({ device, onDone }: { device: EnrolmentCandidate; onDone(enrolled: boolean): void }) {
  const { source, device_id } = device;
  const saveMutation = useSaveBinding((warnings) => warnings.length === 0 && onDone(true));
  const saveBinding = (fields: Record<string, string>) =>
    saveMutation.mutate({
      source,
      device_id,
      ...Object.fromEntries(Object.entries(fields).filter(([, text]) => text)),
    });
  const isVin = isIdentifiedByVin(source);
  const title = t("enrol.title", { device: device_id });
  // A warning may contain the command that moves the device's earlier history, so the dialog stays open to show it.
  if (saveMutation.data?.warnings.length) {
    return (
      <Dialog title={title} wide onClose={() => onDone(true)}>
        <div class="stack">
          <Notice tone="good">{t("enrol.done")}</Notice>
          {saveMutation.data.warnings.map((text) => <Notice key={text} tone="warn">{text}</Notice>)}
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={() => onDone(false)}>
      <form class="stack" onSubmit={createSubmitHandler(saveBinding)}>
        <p class="muted">{t("enrol.help", { source: getSourceTitle(source) })}</p>
        <FormField label={t("label.vin")}>
          <input name="vin" defaultValue={isVin ? device_id : ""} readOnly={isVin} />
        </FormField>
        <FormField label={t("label.plate")}>
          <input name="plate" defaultValue={device.plate} />
        </FormField>
        <FormField label={t("label.fleet")}>
          <input name="fleet" />
        </FormField>
        {source === "JT808" && (
          <FormField label={t("label.terminalId")}>
            <input name="terminal_id" defaultValue={device.terminal_id} />
          </FormField>
        )}
        {saveMutation.error && <Notice tone="bad">{saveMutation.error.message}</Notice>}
        <div class="buttons">
          <button type="button" onClick={() => onDone(false)}>{t("action.cancel")}</button>
          <button type="submit" class="primary" disabled={saveMutation.isPending}>{t("enrol.action")}</button>
        </div>
      </form>
    </Dialog>
  );
}

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { getConfig } from "../config.ts";
import { t } from "../i18n.ts";
import { buildHref, currentRoute } from "../router.ts";
import { Card, FormField } from "../ui/components.tsx";
import { EmptyState } from "../ui/states.tsx";
import { FrameInspection, type InspectRequest } from "./inspection.tsx";
import { StoredFrame } from "./stored_frame.tsx";

const INPUT_DEBOUNCE_MS = 250;
const EXAMPLE_FRAME_HEX =
  "7E020000220139123456780001000000000000000301DC89D0073D8AA5000C026F005A260301080000010400013D339E7E";
const FRAME_START_PATTERNS = { jt808: /^\W*(0x)?7e/i, gb32960: /^\W*(0x)?(2[34])\W*(0x)?\2/i };

/** Module state, so that it survives navigation. It is not put in the URL, because a frame may contain a password. */
const pastedRequest = signal<InspectRequest>({ protocol: "jt808", hex: "" });

function setHex(hex: string): void {
  const protocol = Object.entries(FRAME_START_PATTERNS).find(([, pattern]) => pattern.test(hex))?.[0] ??
    pastedRequest.value.protocol;
  pastedRequest.value = protocol === pastedRequest.value.protocol ? { ...pastedRequest.value, hex } : { protocol, hex };
}

function PasteForm() {
  const { protocol, profile = "standard", hex } = pastedRequest.value;
  const { protocols } = getConfig();
  return (
    <div class="stack padded">
      <textarea
        rows={4}
        autofocus
        spellcheck={false}
        aria-label={t("inspector.hex")}
        placeholder={t("inspector.hex")}
        value={hex}
        onInput={(event) => setHex(event.currentTarget.value)}
      />
      <div class="row fields">
        <FormField label={t("label.source")}>
          <select
            value={protocol}
            onChange={(event) => pastedRequest.value = { protocol: event.currentTarget.value, hex }}
          >
            {protocols.map(({ name, title }) => <option key={name} value={name}>{title}</option>)}
          </select>
        </FormField>
        <FormField label={t("label.profile")}>
          <select
            value={profile}
            onChange={(event) => pastedRequest.value = { protocol, profile: event.currentTarget.value, hex }}
          >
            {protocols.find(({ name }) => name === protocol)?.profiles.map((name) => <option key={name}>{name}
            </option>)}
          </select>
        </FormField>
        <button type="button" onClick={() => setHex(EXAMPLE_FRAME_HEX)}>{t("inspector.example")}</button>
      </div>
    </div>
  );
}

function PastedFrames() {
  const currentRequest = pastedRequest.value;
  const [request, setRequest] = useState(currentRequest);
  useEffect(() => {
    const timer = setTimeout(() => setRequest(currentRequest), INPUT_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [currentRequest]);
  return request.hex.trim() ? <FrameInspection request={request} /> : <EmptyState>{t("inspector.empty")}</EmptyState>;
}

export function InspectorPage() {
  const { raw_id } = currentRoute.value.parameters;
  if (raw_id) {
    return (
      <Card title={t("frame.title")} actions={<a href={buildHref("inspector")}>{t("inspector.paste")}</a>}>
        <div class="padded">
          <StoredFrame rawId={raw_id} />
        </div>
      </Card>
    );
  }
  return (
    <div class="stack">
      <Card title={t("inspector.paste")}>
        <PasteForm />
      </Card>
      <div class="card padded">
        <PastedFrames />
      </div>
    </div>
  );
}

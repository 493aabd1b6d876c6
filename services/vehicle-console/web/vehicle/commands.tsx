import { useMutation } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { ApiError, fetchJson, useApi } from "../api.ts";
import { getSourceTitle } from "../format.ts";
import { type MessageKey, t } from "../i18n.ts";
import type { ListPage, Source } from "../types.ts";
import { Card, createSubmitHandler, FormField, JsonView } from "../ui/components.tsx";
import { EmptyState, Loaded, Notice } from "../ui/states.tsx";
import { DEFAULT_COMMAND_KEYS, getExampleBodies } from "./command_examples.ts";
import { getRouteSelection } from "./selection.tsx";
import { SessionsCard } from "./sessions.tsx";
import { useDevices } from "./summary.tsx";
import { useSessions } from "./use_vehicle.ts";

interface Downlink {
  source: Source;
  message_id: string;
  name: string;
  original: string;
}

interface CommandResult {
  outcome?: string;
  answer?: { message_id: string; parsed: { body?: unknown } };
}

const OUTCOMES = ["answered", "sent", "offline", "refused", "busy", "link_lost", "timeout"] as const;

const getDownlinkKey = ({ source, name }: Downlink) => `${source} ${name}`;

function CommandResultNotice({ result, error }: { result: CommandResult | undefined; error: Error | null }) {
  const { outcome, answer }: CommandResult = result ?? (error instanceof ApiError ? error.problem : {});
  const knownOutcome = OUTCOMES.find((candidate) => candidate === outcome);
  // Only a 4xx response, or a body that failed to parse, proves that the command did not reach the device.
  const isDeliveryUnknown = error instanceof ApiError && (error.status === 0 || error.status >= 500);
  const messageKey: MessageKey = knownOutcome
    ? `outcome.${knownOutcome}`
    : isDeliveryUnknown
    ? "outcome.unknown"
    : "outcome.notSent";
  return (
    <>
      <Notice tone={error ? "bad" : "good"}>
        <span>
          <strong>{t(messageKey)}</strong> {error?.message ?? answer?.message_id}
        </span>
      </Notice>
      {answer && (
        <>
          <JsonView value={answer.parsed.body ?? answer.parsed} />
          <details>
            <summary>{t("command.completeResponse")}</summary>
            <JsonView value={answer.parsed} />
          </details>
        </>
      )}
    </>
  );
}

function CommandForm({ vehicle, downlinks }: { vehicle: string; downlinks: Downlink[] }) {
  const [selectedKey, setSelectedKey] = useState<string>();
  const selected = downlinks.find((downlink) => getDownlinkKey(downlink) === selectedKey) ??
    downlinks.find((downlink) => DEFAULT_COMMAND_KEYS.includes(getDownlinkKey(downlink))) ?? downlinks[0];
  const { source, name } = selected;
  const edition = useSessions(vehicle).data?.find((session) => session.source === source)?.edition;
  const sendMutation = useMutation({
    mutationFn: (text: string) =>
      fetchJson<CommandResult>("/api/v1/commands", {
        body: { vehicle, source, message: name, body: JSON.parse(text || "{}"), caller: "console" },
        admin: true,
      }),
  });
  return (
    <form class="stack padded" onSubmit={createSubmitHandler(({ body }) => sendMutation.mutate(body))}>
      <FormField label={t("label.message")}>
        <select
          value={getDownlinkKey(selected)}
          disabled={sendMutation.isPending}
          onChange={(event) => {
            setSelectedKey(event.currentTarget.value);
            sendMutation.reset();
          }}
        >
          {[...Map.groupBy(downlinks, (downlink) => downlink.source)].map(([source, sourceDownlinks]) => (
            <optgroup key={source} label={getSourceTitle(source)}>
              {sourceDownlinks.map((downlink) => (
                <option key={downlink.name} value={getDownlinkKey(downlink)}>
                  {downlink.message_id} {downlink.name} · {downlink.original}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </FormField>
      <FormField label={t("command.body")}>
        <textarea
          key={getDownlinkKey(selected)}
          name="body"
          rows={6}
          spellcheck={false}
          defaultValue={JSON.stringify(getExampleBodies(edition)[getDownlinkKey(selected)] ?? {}, null, 2)}
        />
      </FormField>
      <div class="row">
        <button type="submit" class="primary" disabled={sendMutation.isPending}>
          {t(sendMutation.isPending ? "command.waiting" : "action.send")}
        </button>
        <span class="muted small">{t("command.help")}</span>
      </div>
      {(sendMutation.data || sendMutation.error) && (
        <CommandResultNotice result={sendMutation.data} error={sendMutation.error} />
      )}
    </form>
  );
}

export function CommandsTab() {
  const { vehicle } = getRouteSelection();
  const sources = useDevices(vehicle).map(({ source }) => source);
  return (
    <div class="columns">
      <Card title={t("command.title")}>
        <Loaded query={useApi<ListPage<Downlink>>("/api/v1/downlinks")}>
          {({ items }) => {
            const downlinks = items.filter(({ source }) => sources.includes(source));
            if (downlinks.length === 0) return <EmptyState>{t("command.none")}</EmptyState>;
            return <CommandForm vehicle={vehicle} downlinks={downlinks} />;
          }}
        </Loaded>
      </Card>
      <SessionsCard vehicle={vehicle} />
    </div>
  );
}

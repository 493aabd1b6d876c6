import { useMutation } from "@tanstack/preact-query";
import { fetchJson, queryClient } from "../api.ts";
import { formatDateTime, getSourceTitle } from "../format.ts";
import { t } from "../i18n.ts";
import type { DeviceSession } from "../types.ts";
import { Card, DescriptionList } from "../ui/components.tsx";
import { Loaded, Notice } from "../ui/states.tsx";
import { useSessions } from "./use_vehicle.ts";

function SessionDetails({ session }: { session: DeviceSession }) {
  const { vehicle, source } = session;
  const closeMutation = useMutation({
    mutationFn: () =>
      fetchJson(`/api/v1/sessions/${encodeURIComponent(vehicle)}`, {
        method: "DELETE",
        query: { source },
        admin: true,
      }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["/api/v1/sessions"] }),
  });
  return (
    <div class="stack padded">
      <DescriptionList
        entries={[
          [t("label.source"), `${getSourceTitle(source)}-${session.edition}`],
          [t("label.device"), session.device_id],
          [t("label.peer"), `${session.peer} (${session.transport.toUpperCase()})`],
          [t("session.node"), session.node],
          [t("label.profile"), session.profile],
          [t("session.since"), formatDateTime(session.connected_time)],
          [t("label.lastSeen"), formatDateTime(session.last_seen)],
        ]}
      />
      <div>
        <button type="button" onClick={() => confirm(t("session.confirm")) && closeMutation.mutate()}>
          {t("session.close")}
        </button>
      </div>
      {closeMutation.error && <Notice tone="bad">{closeMutation.error.message}</Notice>}
    </div>
  );
}

export function SessionsCard({ vehicle }: { vehicle: string }) {
  return (
    <Card title={t("session.title")}>
      <Loaded query={useSessions(vehicle)} empty={t("session.empty")}>
        {(sessions) =>
          sessions.map((session) => <SessionDetails key={session.node + session.source} session={session} />)}
      </Loaded>
    </Card>
  );
}

import { useState } from "preact/hooks";
import { useList } from "../api.ts";
import { formatDateTime, formatNumber, formatRelativeTime, getSourceTitle } from "../format.ts";
import { type MessageKey, t } from "../i18n.ts";
import { EnrolDialog, type EnrolmentCandidate } from "../ui/enrol_dialog.tsx";
import { Badge, Card, Table } from "../ui/components.tsx";
import { Loaded, withData } from "../ui/states.tsx";

type RejectionReason<Key> = Key extends `rejection.${infer Reason}` ? Reason : never;

interface RejectedLogin extends EnrolmentCandidate {
  reason: RejectionReason<MessageKey>;
  peer: string;
  time: string;
  count: number;
}

const ROWS_MAX = 50;
/** An unknown terminal that sends reports without logging in is rejected as `not_logged_in`. */
const ENROLLABLE_REASONS: RejectedLogin["reason"][] = ["unknown_device", "not_logged_in"];

const getDeviceKey = ({ source, device_id }: EnrolmentCandidate) => `${source} ${device_id}`;

function RejectedLoginRow(
  { rejection, enrolled, onEnrol }: { rejection: RejectedLogin; enrolled: boolean; onEnrol(): void },
) {
  const { device_id, source, plate, terminal_id, reason, peer, time, count } = rejection;
  return (
    <tr>
      <td class="long">
        <strong>{device_id}</strong>
        <div class="muted small">{[getSourceTitle(source), plate, terminal_id].filter(Boolean).join(" · ")}</div>
      </td>
      <td title={reason}>{t(`rejection.${reason}`)}</td>
      <td class="muted">{peer}</td>
      <td class="nowrap" title={formatDateTime(time)}>{formatRelativeTime(time)}</td>
      <td>{formatNumber(count)}</td>
      <td>
        {enrolled && <Badge tone="good">{t("enrol.done")}</Badge>}
        {!enrolled && ENROLLABLE_REASONS.includes(reason) && (
          <button type="button" onClick={onEnrol}>{t("enrol.action")}</button>
        )}
      </td>
    </tr>
  );
}

export function RejectedLogins() {
  const rejections = useList<RejectedLogin>("/api/v1/refusals", {}, { pollIntervalMs: 3000 });
  const [searchText, setSearchText] = useState("");
  const [enrolling, setEnrolling] = useState<RejectedLogin>();
  const [enrolled, setEnrolled] = useState<string[]>([]);
  const matches = rejections.data?.filter(({ device_id, plate, peer }) =>
    [device_id, plate, peer].join("\n").toUpperCase().includes(searchText.trim().toUpperCase().replace(/^0+/, ""))
  );
  const actions = (
    <>
      {matches && matches.length > ROWS_MAX && (
        <span class="muted small">
          {t("fleet.rows", { from: 1, to: ROWS_MAX, total: formatNumber(matches.length) })}
        </span>
      )}
      <input
        type="search"
        placeholder={t("rejections.search")}
        aria-label={t("rejections.search")}
        onInput={(event) => setSearchText(event.currentTarget.value)}
      />
    </>
  );
  return (
    <Card title={t("rejections.title")} actions={actions}>
      <Loaded query={withData(rejections, matches)} empty={t(searchText ? "rejections.noMatch" : "rejections.empty")}>
        {(items) => (
          <Table columns={["label.device", "label.reason", "label.peer", "rejections.last", "rejections.count", null]}>
            {items.slice(0, ROWS_MAX).map((rejection) => (
              <RejectedLoginRow
                key={getDeviceKey(rejection) + rejection.peer}
                rejection={rejection}
                enrolled={enrolled.includes(getDeviceKey(rejection))}
                onEnrol={() => setEnrolling(rejection)}
              />
            ))}
          </Table>
        )}
      </Loaded>
      {enrolling && (
        <EnrolDialog
          device={enrolling}
          onDone={(saved) => {
            if (saved) setEnrolled([...enrolled, getDeviceKey(enrolling)]);
            setEnrolling(undefined);
          }}
        />
      )}
    </Card>
  );
}

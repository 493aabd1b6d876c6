import { getErrorMessage } from "../../shared/util/mod.ts";
import { isTransientStatus } from "../queue/failure.ts";
import { computeSha256 } from "../queue/encoding.ts";
import type { OutboxRow } from "../queue/tables.ts";

export const WEBHOOK_TIMEOUT_MS = 15_000;

export type WebhookResult = { result: "delivered" } | {
  result: "unavailable" | "refused" | "conflict";
  detail: string;
};

/** The result includes neither `url`, which may contain a secret, nor the response body, which is untrusted. */
export async function postRecord(
  { url, token }: { url: string; token?: string },
  { record, record_id, number }: OutboxRow,
  stopSignal: AbortSignal,
): Promise<WebhookResult> {
  const contentHash = computeSha256(record);
  let response: Response;
  try {
    response = await fetch(url, {
      method: "POST",
      // Following a redirect would send the token and customer data to an unconfigured URL.
      redirect: "manual",
      headers: {
        "content-type": "application/json",
        "idempotency-key": record_id,
        "content-sha256": contentHash,
        ...token && { authorization: `Bearer ${token}` },
      },
      body: record,
      signal: AbortSignal.any([stopSignal, AbortSignal.timeout(WEBHOOK_TIMEOUT_MS)]),
    });
    await response.body?.cancel();
  } catch (error) {
    const cause = getErrorMessage(error instanceof Error && error.cause || error).replace(/https?:\/\/[^\s)]+/g, "…");
    return { result: "unavailable", detail: `Cannot reach the webhook: ${cause}` };
  }

  const { ok, status, headers } = response;
  const remoteHash = headers.get("content-sha256")?.toLowerCase();
  if (status === 409 || (ok && remoteHash)) {
    if (remoteHash === contentHash) return { result: "delivered" };
    const explanation = remoteHash ? "with different content" : "and returned no Content-SHA256 header for comparison";
    return { result: "conflict", detail: `The webhook already has ${number}, ${explanation}.` };
  }
  if (ok) return { result: "delivered" };
  const redirectHint = status < 400 ? " Redirects are not followed: set REPORTS_WEBHOOK_URL to the final address." : "";
  const detail = `The webhook responded with HTTP ${status}.${redirectHint}`;
  return { result: isTransientStatus(status) ? "unavailable" : "refused", detail };
}

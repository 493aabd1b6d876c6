import { useQuery } from "@tanstack/preact-query";
import { useEffect, useMemo, useState } from "preact/hooks";
import { sendRequest } from "../api.ts";
import { t } from "../i18n.ts";
import { Dialog } from "./components.tsx";
import { EmptyState, Loaded } from "./states.tsx";

function BlobImage({ blob, label }: { blob: Blob; label: string }) {
  const url = useMemo(() => URL.createObjectURL(blob), [blob]);
  const [state, setState] = useState<"small" | "large" | "invalid">("small");
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  if (state === "invalid") return <EmptyState>{t("photos.unreadable")}</EmptyState>;
  return (
    <>
      <button type="button" class="photo" onClick={() => setState("large")}>
        <img src={url} alt={label} onError={() => setState("invalid")} />
      </button>
      {state === "large" && (
        <Dialog title={label} wide onClose={() => setState("small")}>
          <img class="enlarged" src={url} alt={label} />
        </Dialog>
      )}
    </>
  );
}

/** Loads an image from the API with fetch, because an <img> cannot send the Authorization header. */
export function Photo({ path, label }: { path: string; label: string }) {
  const file = useQuery({
    queryKey: [path, "blob"],
    queryFn: async ({ signal }) => await (await sendRequest(path, { signal })).blob(),
    staleTime: Infinity,
  });
  return <Loaded query={file}>{(blob) => <BlobImage blob={blob} label={label} />}</Loaded>;
}

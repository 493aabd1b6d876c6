import { createContext } from "../../shared/core/mod.ts";
import { type IdentityAdmin, identitySettings, openIdentityAdmin } from "../../shared/identity/admin/mod.ts";
import { refreshCurrentView } from "../../shared/identity/store/mod.ts";
import { createZonedCalendar, getErrorMessage, type ZonedCalendar } from "../../shared/util/mod.ts";

export async function withIdentity(
  work: (identity: IdentityAdmin, calendar: ZonedCalendar) => Promise<void>,
): Promise<void> {
  const context = createContext("vehicle-ctl", identitySettings);
  const identity = openIdentityAdmin(context);
  // Ping before registering the disposal, because closing an unresponsive database would hang.
  await identity.ping();
  await using _ = identity;
  // No service may be running to do this. It fails under a read-only account, which can still list.
  await refreshCurrentView(identity.database).catch((error) =>
    console.error("Warning: The bindings may show an outdated fleet: %s", getErrorMessage(error))
  );
  await work(identity, createZonedCalendar(context.settings.TIME_ZONE));
}

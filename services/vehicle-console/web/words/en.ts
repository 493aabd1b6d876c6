/** `{name}` is filled in by `t`. zh.ts has the same keys. */
export const en = {
  "action.cancel": "Cancel",
  "action.continue": "Continue",
  "action.more": "Show more",
  "action.retry": "Try again",
  "state.loading": "Loading…",
  "error.failed": "This could not be loaded.",
  "error.stale": "This is out of date.",
  "error.unreachable": "The console does not answer.",
  "error.notSetUp": "This is not set up. The console needs the setting {setting} for it.",
  "error.noPage": "There is no such page.",
  "error.page": "This page failed.",

  "time.now": "just now",
  "time.day": "{count} d",
  "time.hour": "{count} h",
  "time.minute": "{count} min",
  "time.second": "{count} s",
  "time.zone": "All times are in this zone",

  "token.title": "Token needed",
  "token.read": "Enter API_TOKEN to read, or ADMIN_TOKEN to make changes too.",
  "token.admin": "Commands and changes need ADMIN_TOKEN. “deno task dev” prints it when it starts.",
  "token.refused": "That token was not accepted.",
  "token.kept": "It is kept in this tab until you close it.",
  "token.forget": "Forget token",
};

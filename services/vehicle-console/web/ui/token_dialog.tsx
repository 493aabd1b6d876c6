import { t } from "../i18n.ts";
import { resolveTokenPrompt, tokenPrompt } from "../token.ts";
import { createSubmitHandler, Dialog, FormField } from "./components.tsx";
import { Notice } from "./states.tsx";

export function TokenDialog() {
  const prompt = tokenPrompt.value;
  if (!prompt) return null;
  const dismissPrompt = () => resolveTokenPrompt(undefined);
  return (
    <Dialog title={t("token.title")} onClose={dismissPrompt}>
      <form class="stack" onSubmit={createSubmitHandler(({ token }) => resolveTokenPrompt(token))}>
        <p>{t(prompt.admin ? "token.admin" : "token.read")}</p>
        {prompt.rejected && <Notice tone="bad">{t("token.rejected")}</Notice>}
        <FormField label={prompt.admin ? "ADMIN_TOKEN" : "API_TOKEN"}>
          <input name="token" type="password" required pattern="\s*[!-~]+\s*" autocomplete="off" autofocus />
        </FormField>
        <p class="muted">{t("token.storage")}</p>
        <div class="buttons">
          <button type="button" onClick={dismissPrompt}>{t("action.cancel")}</button>
          <button type="submit" class="primary">{t("action.continue")}</button>
        </div>
      </form>
    </Dialog>
  );
}

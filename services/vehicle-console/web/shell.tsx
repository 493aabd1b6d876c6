import { useQuery } from "@tanstack/preact-query";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { fetchJson } from "./api.ts";
import { hasService, loadedConfig } from "./config.ts";
import { currentLanguage, setLanguage, t } from "./i18n.ts";
import { PAGES } from "./pages.ts";
import { buildHref, currentRoute } from "./router.ts";
import { accessToken, setToken } from "./token.ts";
import type { ConsoleConfig } from "./types.ts";
import { EmptyState, Loaded, Notice } from "./ui/states.tsx";
import { TokenDialog } from "./ui/token_dialog.tsx";

const getCurrentPage = () => Object.hasOwn(PAGES, currentRoute.value.page) ? PAGES[currentRoute.value.page] : undefined;

function clearToken(): void {
  setToken(null);
  location.reload();
}

function Header() {
  const currentPath = getCurrentPage()?.parentPath ?? currentRoute.value.page;
  const menuEntries = Object.entries(PAGES).filter(([, { parentPath, requiredService }]) =>
    parentPath === undefined && (!requiredService || (loadedConfig.value && hasService(requiredService)))
  );
  const otherLanguage = currentLanguage.value === "en" ? "zh" : "en";
  return (
    <header class="top">
      <a class="brand" href={buildHref("")}>
        <img src="assets/icon.svg" alt="" />vehicle-ingest
      </a>
      <nav>
        {menuEntries.map(([path, { title }]) => (
          <a key={path} href={buildHref(path)} aria-current={path === currentPath ? "page" : undefined}>{t(title)}</a>
        ))}
      </nav>
      {loadedConfig.value && <span class="zone" title={t("time.zone")}>{loadedConfig.value.time_zone}</span>}
      {accessToken.value && <button type="button" onClick={clearToken}>{t("token.clear")}</button>}
      <button type="button" lang={otherLanguage} onClick={() => setLanguage(otherLanguage)}>
        {otherLanguage === "zh" ? "中文" : "English"}
      </button>
    </header>
  );
}

function CurrentPage() {
  const [error] = useErrorBoundary((error) => console.error(error));
  const page = getCurrentPage();
  if (error) return <Notice tone="bad">{t("error.page")} {String(error)}</Notice>;
  return page ? <page.view /> : <EmptyState>{t("error.noPage")}</EmptyState>;
}

export function AppShell() {
  const settings = useQuery({
    queryKey: ["config"],
    queryFn: async () => loadedConfig.value = await fetchJson<ConsoleConfig>("/api/v1/console"),
    staleTime: Infinity,
  });
  const title = getCurrentPage()?.title;
  useLayoutEffect(() => {
    document.documentElement.lang = currentLanguage.value === "zh" ? "zh-CN" : "en";
    document.title = title ? `${t(title)} · vehicle-ingest` : "vehicle-ingest";
  }, [title, currentLanguage.value]);
  return (
    <>
      <Header />
      <main>
        <Loaded query={settings}>{() => <CurrentPage key={currentRoute.value.page} />}</Loaded>
      </main>
      <TokenDialog />
    </>
  );
}

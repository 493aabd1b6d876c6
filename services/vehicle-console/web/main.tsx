import { QueryClientProvider } from "@tanstack/preact-query";
import { render } from "preact";
import { queryClient } from "./api.ts";
import { AppShell } from "./shell.tsx";

const root = document.getElementById("app")!;
root.replaceChildren();
render(
  <QueryClientProvider client={queryClient}>
    <AppShell />
  </QueryClientProvider>,
  root,
);

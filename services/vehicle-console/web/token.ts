import { signal } from "@preact/signals";

const STORAGE_KEY = "token";

/** One token suffices, because ADMIN_TOKEN also grants read access. It is stored until the tab closes. */
export const accessToken = signal(sessionStorage.getItem(STORAGE_KEY));

export function setToken(text: string | null): void {
  if (text) sessionStorage.setItem(STORAGE_KEY, text);
  else sessionStorage.removeItem(STORAGE_KEY);
  accessToken.value = text;
}

export interface TokenPrompt {
  admin: boolean;
  /** True if the server rejected the last token entered. */
  rejected: boolean;
  resolvers: PromiseWithResolvers<boolean>;
}

export const tokenPrompt = signal<TokenPrompt | undefined>(undefined);

/** Resolves to true if the user entered a token. Concurrent requests share one prompt. */
export function promptForToken(prompt: Omit<TokenPrompt, "resolvers">): Promise<boolean> {
  const activePrompt = tokenPrompt.peek() ?? { ...prompt, resolvers: Promise.withResolvers<boolean>() };
  tokenPrompt.value = activePrompt;
  return activePrompt.resolvers.promise;
}

export function resolveTokenPrompt(text: string | undefined): void {
  const prompt = tokenPrompt.peek();
  tokenPrompt.value = undefined;
  if (text) setToken(text);
  prompt?.resolvers.resolve(Boolean(text));
}

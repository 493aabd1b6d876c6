import { signal } from "@preact/signals";
import { ENGLISH_MESSAGES } from "./words/en.ts";
import { CHINESE_MESSAGES } from "./words/zh.ts";

export type Language = "en" | "zh";
export type MessageKey = keyof typeof ENGLISH_MESSAGES;

const STORAGE_KEY = "language";
const DICTIONARIES = { en: ENGLISH_MESSAGES, zh: CHINESE_MESSAGES };

function detectLanguage(): Language {
  const languageTags = [localStorage.getItem(STORAGE_KEY) ?? "", ...navigator.languages];
  return languageTags.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh") ? "zh" : "en";
}

export const currentLanguage = signal(detectLanguage());

export function setLanguage(selectedLanguage: Language): void {
  localStorage.setItem(STORAGE_KEY, selectedLanguage);
  currentLanguage.value = selectedLanguage;
}

/** Translates `key`. A component that calls this re-renders when the language changes. */
export const t = (key: MessageKey, values: Record<string, string | number> = {}): string =>
  DICTIONARIES[currentLanguage.value][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

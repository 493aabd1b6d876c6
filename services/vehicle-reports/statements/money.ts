// @ts-types="@types/big.js"
import Big from "big.js";

export { Big };

/** A rate may have this many more decimals than the currency's minor unit. */
export const RATE_EXTRA_DECIMALS = 2;

const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));

export const isCurrency = (code: string): boolean => CURRENCIES.has(code);

export const getCurrencyDecimals = (currency: string): number =>
  new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits ?? 2;

/** The only function that rounds money: once per line, with halves away from zero. */
export const computeAmount = (km: string, rate: string, decimals: number): string =>
  Big(km).times(rate).round(decimals, Big.roundHalfUp).toFixed(decimals);

export const sumDecimals = (values: string[]): Big => values.reduce((total, value) => total.plus(value), Big(0));

export const formatKm = (metres: number): string => Big(metres).div(1000).toFixed();

/** Formats 1234567.50 as 1,234,567.50. */
export const addThousandsSeparators = (decimal: string): string =>
  decimal.replace(/\d+/, (integerPart) => integerPart.replace(/\B(?=(\d{3})+$)/g, ","));

const ALPHABET = "0123456789ABCDEFGHJKLMNPQRTUWXY";
const CODE_LENGTH = 18;

/** True if `code` is a unified social credit code (统一社会信用代码, GB 32100-2015) with a valid check character. */
export function isUnifiedSocialCreditCode(code: string): boolean {
  const values = [...code].map((character) => ALPHABET.indexOf(character));
  if (values.length !== CODE_LENGTH || values.includes(-1) || !/^[^0].\d{6}/.test(code)) return false;
  const sum = values.slice(0, -1).reduce((sum, value, index) => sum + value * (3 ** index % 31), 0);
  return (sum + values[CODE_LENGTH - 1]) % 31 === 0;
}

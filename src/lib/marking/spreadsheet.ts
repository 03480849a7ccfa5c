const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const CONSTANT = /^\s*(true|false|#[a-z/\d]+[!?]?)\s*$/i;
/** It becomes a number, but one that is shown with the same digits. */
const PLAIN_NUMBER = /^(0|[1-9]\d{0,10})$/;
/** The letters of `12E3`, `9 am`, `2021-03-01T09:00` and `2021年3月`. */
const NUMBER_LETTERS = /(?<=\d\.?)[et](?=[+-]?\d)|(?<=\d)(\s?[ap]m|\s[ap])\s*$|[年月日년월일]/gi;

/** A spreadsheet knows the months in English, and in its owner's language. */
const MONTHS = ['en', undefined].flatMap((locale) => {
  const { format } = new Intl.DateTimeFormat(locale, { month: 'long' });
  return Array.from({ length: 12 }, (_, month) => format(new Date(2000, month)).toLowerCase());
});

const isMonth = (word: string): boolean =>
  word.length >= 3 && MONTHS.some((month) => month.startsWith(word.toLowerCase()));

export const isFormula = (text: string): boolean => FORMULA.test(text);

/** False if a spreadsheet would run this text, or take it for a number or a date and rewrite it. */
export function staysAsWritten(text: string): boolean {
  if (isFormula(text) || CONSTANT.test(text)) return false;
  if (PLAIN_NUMBER.test(text) || !/\p{Nd}/u.test(text)) return true;
  const words = text.replace(NUMBER_LETTERS, '').match(/\p{L}+/gu) ?? [];
  return !words.every(isMonth);
}

/** A terminal's codes, for colour and for moving its cursor. */
// eslint-disable-next-line no-control-regex -- they begin with the escape character
export const ESCAPES = /\x1b(?:\[([0-?]*)[ -/]*([@-~])|\][^\x07\x1b]*(?:\x07|\x1b\\)|[0-~])?/g;

export const plainText = (printed: string): string => printed.replace(ESCAPES, '');

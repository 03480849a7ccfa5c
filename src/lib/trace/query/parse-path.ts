/** A variable, then the keys that lead on from it: `hands[i].cards[0]`. */
export interface Path {
  readonly root: string;
  readonly keys: readonly Key[];
}

/** A literal, or another path whose value is the key. */
export type Key = string | number | Path;

const NAME = String.raw`[\p{ID_Start}$_][\p{ID_Continue}$]*`;
const ROOT = new RegExp(String.raw`\s*(${NAME})`, 'uy');
const MEMBER = new RegExp(String.raw`\s*\??\.\s*(#?${NAME})`, 'uy');
const OPEN = /\s*(?:\?\.\s*)?(\[)/y;
const CLOSE = /\s*(\])/y;
const INTEGER = /\s*(0|[1-9]\d{0,8})/y;
const QUOTED = /\s*("[^"\\\n]*"|'[^'\\\n]*')/y;
const END = /\s*($)/y;

/** Null for any expression that is more than a path. */
export function parsePath(expression: string): Path | null {
  let position = 0;

  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = position;
    const match = pattern.exec(expression);
    if (match) position = pattern.lastIndex;
    return match?.[1];
  }

  function takeIndex(): Key | null {
    const integer = take(INTEGER);
    const key = integer ? Number(integer) : (take(QUOTED)?.slice(1, -1) ?? takePath());
    return take(CLOSE) ? key : null;
  }

  function takePath(): Path | null {
    const root = take(ROOT);
    if (!root) return null;
    const keys: Key[] = [];
    for (;;) {
      const key = take(OPEN) ? takeIndex() : take(MEMBER);
      if (key === null) return null;
      if (key === undefined) return { root, keys };
      keys.push(key);
    }
  }

  const path = takePath();
  return take(END) === undefined ? null : path;
}

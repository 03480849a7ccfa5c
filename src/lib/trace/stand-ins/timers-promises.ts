/** The clock is virtual, so the wait costs no real time. */
export function setTimeout<Value = void>(milliseconds?: number, value?: Value): Promise<Value> {
  return new Promise((resolve) => globalThis.setTimeout(resolve, milliseconds, value as Value));
}

export function setImmediate<Value = void>(value?: Value): Promise<Value> {
  return new Promise((resolve) => globalThis.setImmediate(resolve, value as Value));
}

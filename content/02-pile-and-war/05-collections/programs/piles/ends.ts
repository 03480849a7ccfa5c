export interface Ends<T> extends Iterable<T> {
  takeTop(): T;
  putOnTop(item: T): void;
  putAtBottom(item: T): void;
  isEmpty(): boolean;
}

export function topToBottom<T>(pile: Ends<T>): void {
  const item = pile.takeTop();
  pile.putAtBottom(item);
}

class Link<T> {
  constructor(
    readonly value: T,
    public next: Link<T> | null,
  ) {}
}

export class List<T> implements Iterable<T> {
  #first: Link<T> | null = null;

  addFirst(value: T): void {
    this.#first = new Link(value, this.#first);
  }

  reverse(): void {
    let done: Link<T> | null = null;
    while (this.#first) {
      const link: Link<T> = this.#first;
      this.#first = link.next;
      link.next = done;
      done = link;
    }
    this.#first = done;
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let link = this.#first; link; link = link.next) {
      yield link.value;
    }
  }
}

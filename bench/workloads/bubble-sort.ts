function bubbleSort(items: number[]): void {
  for (let end = items.length - 1; end > 0; end--) {
    for (let i = 0; i < end; i++) {
      if (items[i] > items[i + 1]) {
        const larger = items[i];
        items[i] = items[i + 1];
        items[i + 1] = larger;
      }
    }
  }
}

export function main(length: number): void {
  const items: number[] = [];
  for (let n = 0, next = 1; n < length; n++) {
    next = (next * 16807) % 2147483647;
    items.push(next % 1000);
  }
  bubbleSort(items);
}

/** A growing array of 32-bit integers, for what the recorder must read quickly as it runs. */
export class Column {
  data = new Int32Array(1024);

  set(index: number, value: number): void {
    this.reach(index);
    this.data[index] = value;
  }

  /** Makes room up to an index. What was never set is 0. */
  reach(index: number): void {
    if (index < this.data.length) return;
    const larger = new Int32Array(2 * index);
    larger.set(this.data);
    this.data = larger;
  }
}

/** A growing array of 32-bit integers. */
export class Column {
  data = new Int32Array(1024);
  length = 0;

  push(value: number): void {
    if (this.length === this.data.length) this.grow();
    this.data[this.length++] = value;
  }

  grow(): void {
    const larger = new Int32Array(this.data.length * 2);
    larger.set(this.data);
    this.data = larger;
  }

  used(length = this.length): Int32Array {
    return this.data.subarray(0, length);
  }
}

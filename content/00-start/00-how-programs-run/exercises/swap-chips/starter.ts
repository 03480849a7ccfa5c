export interface Player {
  name: string;
  chips: number;
}

export function swapChips(a: Player, b: Player): void {
  const held = a;
  a = b;
  b = held;
}

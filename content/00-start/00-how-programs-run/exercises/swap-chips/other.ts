export interface Player {
  name: string;
  chips: number;
}

export function swapChips(a: Player, b: Player): void {
  [a.chips, b.chips] = [b.chips, a.chips];
}

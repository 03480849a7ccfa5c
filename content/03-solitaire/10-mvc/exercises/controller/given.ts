export interface Model {
  isEmpty(pile: number): boolean;
  /** Makes the move if it is legal, and says whether it was. */
  move(from: number, to: number): boolean;
}

export interface View {
  /** Marks one pile or, given null, none. */
  mark(pile: number | null): void;
  update(): void;
  complain(): void;
}

// A card never changes. A pile is two arrays, and an object with its rules.
import type { Face } from '../given/view.ts';

export class Heap {
  down: Face[] = [];
  up: Face[] = [];

  constructor(readonly rules: Rules) {}

  get isBare(): boolean {
    return [...this.down, ...this.up].length === 0;
  }
}

export interface Rules {
  /** How many of its face-up cards may leave at once. */
  readonly reach: number;
  welcomes(run: Face[], heap: Heap): boolean;
}

const isBlack = ({ suit }: Face): boolean =>
  ['clubs', 'spades'].includes(suit);

export class Closed implements Rules {
  readonly reach = 1;

  welcomes(): boolean {
    return false;
  }
}

export class BuildsUp implements Rules {
  readonly reach = 1;

  welcomes(run: Face[], { up }: Heap): boolean {
    if (run.length > 1) return false;
    const [card] = run;
    const isOfSuit = up.every(({ suit }) => suit === card.suit);
    return isOfSuit && card.rank - 1 === up.length;
  }
}

export class BuildsDown implements Rules {
  readonly reach = Infinity;

  welcomes([card]: Face[], heap: Heap): boolean {
    if (heap.isBare) return card.rank === 13;
    const top = heap.up.at(-1);
    if (top === undefined) return false;
    return top.rank === card.rank + 1 && isBlack(top) !== isBlack(card);
  }
}

export class HoldsOne implements Rules {
  readonly reach = 1;

  welcomes(run: Face[], heap: Heap): boolean {
    return heap.isBare && run.length < 2;
  }
}

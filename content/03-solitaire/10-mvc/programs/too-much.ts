import { face } from '#lib/cards/notation.ts';
import { cardFrom } from '#lib/games/solitaire/position.ts';
import type { SolitaireCard } from '#lib/games/solitaire/solitaire-card.ts';
import { ViewCard, viewCard } from '#lib/games/solitaire/view-data.ts';

function tellsAll(card: SolitaireCard): ViewCard {
  return new ViewCard(card.faceUp, face(card));
}

function readAloud(card: ViewCard): void {
  console.log(card.label || 'a face-down card');
}

const hidden = cardFrom('jc');
const leaky = tellsAll(hidden);
const safe = viewCard(hidden);

readAloud(leaky);
readAloud(safe);

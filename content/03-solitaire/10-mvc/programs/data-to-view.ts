import { viewData } from '#lib/games/solitaire/view-data.ts';
import { dealt } from '../app/dealt.ts';
import { SolitaireView } from '../app/solitaire-view.ts';

const game = dealt(1);
const view = new SolitaireView();

const data = viewData(game);
view.update(data);

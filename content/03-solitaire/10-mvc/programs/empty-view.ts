import { SolitaireView } from '../app/solitaire-view.ts';

const view = new SolitaireView();
view.draw();

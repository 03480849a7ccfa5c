import { seeded } from '../given/pick.ts';
import { printDeal } from '../model/main.ts';

printDeal(seeded(7), 4, 1);

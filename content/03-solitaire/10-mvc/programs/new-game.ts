import { App } from '../app/app.ts';

const app = new App(1);
app.newGame(2);

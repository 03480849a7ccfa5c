// Stands for the manifest's views, without the components that Node cannot load.
import { cardKit } from '#lib/card-kit/plugin.ts';
import { faceOf } from '#lib/card-kit/reading/card-face.ts';

export const paneTitles = cardKit.panes;
export default [{ faceOf }];

import type { QuestionViews } from '#lib/notebook/questions/plugged.ts';
import MoveControls from './MoveControls.svelte';
import MoveTable from './MoveTable.svelte';

export { kit } from './kit.ts';

export const boards: QuestionViews['boards'] = {
  card: { Picture: MoveTable, Controls: MoveControls },
};

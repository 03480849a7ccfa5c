import type { Tools } from '#lib/debugger/state/session.svelte.ts';
import type { View } from '#lib/debugger/state/view.svelte.ts';

export interface PaneProps {
  tools: Tools;
  view: View;
}

/** Whether the whole page is on a projector. Debuggers then show large code and one other pane. */
export const presenting = $state({ on: false });

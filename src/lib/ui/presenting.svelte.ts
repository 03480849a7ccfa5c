/**
 * Whether the whole page is on a projector. Debuggers then show large code and one other pane, and
 * saved work is neither read nor written.
 */
export const presenting = $state({ on: false });

import { type EditorView, ViewPlugin } from '@codemirror/view';

/** A list of problems takes its room from the editor, and must not hide the line being typed. */
export const keepCaret = ViewPlugin.define((view: EditorView) => {
  const { scrollDOM: scroller } = view;
  let heightBefore = 0;
  const observer = new ResizeObserver(() => {
    const { top, height } = view.lineBlockAt(view.state.selection.main.head);
    const bottom = top + view.documentPadding.top + height - scroller.scrollTop;
    const wasInView = bottom - height < heightBefore;
    const hidden = bottom + height - scroller.clientHeight;
    if (view.hasFocus && wasInView && hidden > 0) scroller.scrollTop += hidden;
    heightBefore = scroller.clientHeight;
  });
  observer.observe(scroller);
  return { destroy: () => observer.disconnect() };
});

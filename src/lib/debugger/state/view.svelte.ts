import type { PaneName } from '#lib/debugger/panes.ts';
import type { DebuggerProps } from '#lib/debugger/props.ts';
import { namesOfCut } from '#lib/diagrams/statechart/cut.ts';

/** Which panes are on show. None of it touches the run. */
export class View {
  readonly initial: readonly PaneName[] | null;
  readonly states: DebuggerProps['states'];
  readonly stateNames: DebuggerProps['stateNames'];
  /** Names the saved edits. Without it, the code cannot be edited. */
  readonly id: string | undefined;
  /** Linked code, which the editor opens with the first time. */
  fragment: string | undefined = $state();
  /** Null for all that apply. */
  chosen: readonly PaneName[] | null = $state.raw(null);
  fullScreen = $state(false);
  editing = $state(false);
  showsMore = $state(false);
  showsParts = $state(false);
  /** The source is a whole file, even where excerpts would do. */
  showsFile = $state(false);
  /** The file that the editor opens with. */
  editedFile = $state('');
  /** What is typed on the Bench, and what has been. They outlast its tab. */
  benchText = $state('');
  readonly benchHistory: string[] = [];
  /** Puts a saved test in the learner's main file, where there is one, as that file is now. */
  addTest: ((withTest: (text: string) => string) => void) | undefined = $state.raw();
  /** The tabs last picked, latest first. Each group shows the latest that it holds. */
  #recent: readonly PaneName[] = $state.raw([]);

  constructor({
    panes,
    states,
    stateNames,
    parts,
    id,
    presents,
    fragment,
  }: Pick<
    DebuggerProps,
    'panes' | 'states' | 'stateNames' | 'parts' | 'id' | 'presents' | 'fragment'
  >) {
    this.chosen = this.initial = panes ?? null;
    this.states = states;
    this.stateNames = states ? namesOfCut(states) : stateNames;
    this.showsParts = !!parts;
    this.id = id;
    this.fullScreen = !!presents;
    this.fragment = fragment;
    this.editing = !!fragment;
  }

  edit(file: string): void {
    this.editedFile = file;
    this.editing = true;
  }

  stopEditing(): void {
    this.editing = false;
    this.fragment = undefined;
  }

  panesAmong(available: readonly PaneName[]): readonly PaneName[] {
    const chosen = this.chosen?.filter((name) => available.includes(name));
    return chosen?.length ? chosen : available;
  }

  frontOf(group: readonly PaneName[]): PaneName {
    return this.#recent.find((name) => group.includes(name)) ?? group[0];
  }

  bringForward(pane: PaneName): void {
    if (this.chosen && !this.chosen.includes(pane)) this.chosen = [...this.chosen, pane];
    this.pickTab(pane);
  }

  pickTab(pane: PaneName): void {
    this.#recent = [pane, ...this.#recent.filter((name) => name !== pane)];
  }
}

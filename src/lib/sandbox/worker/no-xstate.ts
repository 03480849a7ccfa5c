// Stands in for xstate in the worker for programs that do not import it. They make none of these.
export class Actor {}
export class StateMachine {}
export class StateNode {}
export const [and, or, not, createActor] = [undefined, undefined, undefined, undefined];

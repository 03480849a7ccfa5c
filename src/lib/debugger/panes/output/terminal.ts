// What the Output pane fetches for a program that asks questions, or prints in colour.
export { default as AnswerBar } from './AnswerBar.svelte';
export { default as StyledLine } from './StyledLine.svelte';

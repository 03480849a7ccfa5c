// Fetched as one, and only for a picture that has more than frames and faces.
export { sceneAt } from './scene/scene.ts';
export { default as Shapes } from './Shapes.svelte';

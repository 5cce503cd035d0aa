// Checks on boards and games that come from a link or from storage.
export { is_walk as isWalk, is_writable as isWritable } from '#wasm';

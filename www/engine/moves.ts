// The rules, for one who moves the robot by hand.
export { attempts_from as attemptsFrom } from '#wasm';

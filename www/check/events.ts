// What every recorder writes, as `src/replay/recording.rs` reads it.

/** Kinds of event. */
export const [PUT, TAKE, CALL, TEST, RETURN, LINE] = [0, 1, 2, 3, 4, 5];

/** An entry is cut to so many numbers. */
export const MOST_NUMBERS = 8;

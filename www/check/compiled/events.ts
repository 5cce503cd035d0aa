/** Kinds of event, as `src/replay/recording.rs` numbers them. */
export const [PUT, TAKE, RETURN, LINE] = [0, 1, 4, 5];

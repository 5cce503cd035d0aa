/** The lines of a solution that go with a figure of its search. */
export interface Excerpt {
  readonly firstLine: number;
  readonly lines: string[];
  readonly language: string;
  /** Whether it is all the code, so that it could be run. */
  readonly isWhole: boolean;
}

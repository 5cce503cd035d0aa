// What the judge wants returned: a number or a list of them.
import type { Answer } from '../generated/types.ts';

/** As the problem's page writes it. */
export function answerText(answer: Answer): string {
  return typeof answer === 'number' ? `${answer}` : `[${answer.join(', ')}]`;
}

export function sameAnswer(a: Answer, b: Answer): boolean {
  return answerText(a) === answerText(b);
}

/** Whether it is the -1 that says that there is no way. */
export function isNoWay(answer: Answer | undefined): boolean {
  return answer === -1;
}

/** The same, or the list `[-1]` that says that there was nothing to add up. */
export function isNothingFound(answer: Answer | undefined): boolean {
  return isNoWay(Array.isArray(answer) ? answer[0] : answer);
}

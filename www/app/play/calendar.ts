// Days, counted from 1 January 1970 by the user's own calendar.

const DAY_MS = 86_400_000;

export function today(now = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** From Monday to Sunday. */
export function weekOf(day: number): number[] {
  return Array.from({ length: 7 }, (_, weekday) => day - ((day + 3) % 7) + weekday);
}

export function weekdayName(day: number, lang: string): string {
  return new Date(day * DAY_MS).toLocaleDateString(lang, { weekday: 'short', timeZone: 'UTC' });
}

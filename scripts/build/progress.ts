/** Says what the build does next, and for how long it has run. */
export function announce(what: string): void {
  console.error(`[${process.uptime().toFixed().padStart(3)} s] ${what}`);
}

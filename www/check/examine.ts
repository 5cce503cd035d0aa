// Runs a solution for a `Check`, on the page and for the command. Rust decides all the rest.
import {
  type Call,
  DEFAULT_BUDGET,
  type Job,
  type Mode,
  type Outcome,
  type Progress,
  type PuzzleName,
  type Roles,
  type Setup,
} from '../generated/types.ts';
import { cluesIn } from './clues.ts';
import { DEFAULT_SEED } from './counterexample.ts';
import { Check, type Checked, loadChecker, reportOf } from './engine.ts';
import { SourceError, Supervisor } from './supervisor.ts';

export const DEFAULT_TIME_LIMIT_SECONDS = 10;
export const MAX_TIME_LIMIT_SECONDS = 3600;
/** A failure waits to be looked at for as long as other boards are being run. */
const MOST_MS_AHEAD = 400;

export interface Task {
  readonly puzzle: PuzzleName;
  readonly source: string;
  readonly timeLimitMs: number;
  readonly seed?: number | undefined;
  readonly budget?: number | undefined;
  /** Tried before all others. With `isAlone` there is one, and no other. */
  readonly boards?: Setup[];
  readonly isAlone?: boolean;
  /** Whether it only asks which puzzle the solution is for, which the report's `solves` says. */
  readonly recognises?: boolean;
  /** The user's word on what the entries hold. */
  readonly roles?: Roles | undefined;
  readonly onProgress?: (progress: Progress) => void;
}

/** Cancelling rejects, unless a failure has been found by then: that one is reported. */
export async function examine(solution: Supervisor, task: Task): Promise<Checked> {
  const { puzzle, source, boards, roles } = task;
  await loadChecker();
  const clues = cluesIn(source, !!solution.launch.isTyped);
  const check = new Check(puzzle, { mode: modeOf(task, solution), clues, roles }, boards);
  let sanitized: Supervisor | undefined;
  try {
    await solution.start();
    for (let request = check.next_request(); request; request = check.next_request()) {
      task.onProgress?.(request.progress);
      const { jobs } = request;
      if (jobs[0]?.isSanitized) {
        sanitized ??= await sanitizedBuildOf(solution);
        if (sanitized) await performSome(check, jobs, [sanitized]);
      } else {
        await performSome(check, jobs, jobs.length > 1 ? solution.withTwin() : [solution]);
      }
    }
    if (!task.isAlone) for (const feature of solution.newer.values()) check.tell_newer(feature);
  } catch (error) {
    if (!solution.signal.aborted || check.report().verdict !== 'fails') throw error;
  } finally {
    solution.stop();
    sanitized?.stop();
  }
  return reportOf(check, solution.notes);
}

function modeOf(task: Task, { launch }: Supervisor): Mode {
  const { timeLimitMs: limitMs, seed = DEFAULT_SEED, budget = DEFAULT_BUDGET } = task;
  if (task.recognises) return { type: 'recognise' };
  return task.isAlone
    ? { type: 'one_board', limitMs }
    : { type: 'live', seed, budget, limitMs, hasSanitizer: !!launch.sanitized };
}

async function sanitizedBuildOf({ launch, signal }: Supervisor): Promise<Supervisor | undefined> {
  const built = await launch.sanitized?.();
  return built && new Supervisor(built, signal);
}

/** Runs the first job, and as many of those that are likely to follow as is quick. */
async function performSome(check: Check, jobs: Job[], runners: Supervisor[]): Promise<void> {
  const waiting = [...jobs.entries()];
  const deadline = performance.now() + MOST_MS_AHEAD;
  const work = async (runner: Supervisor): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [index, job] = next;
      const hasRun = await perform(check, index, job, runner).then(
        () => runner.isReady,
        (error) => {
          // The check may never come to this job.
          if (index === 0 || !(error instanceof SourceError)) throw error;
        },
      );
      if (!hasRun || performance.now() > deadline) waiting.length = 0;
    }
  };
  await Promise.all(runners.map(work));
}

/** Runs one job or call, and tells the check. Returns the outcome of a plain run. */
export async function perform(
  check: Check,
  index: number,
  job: Job | Call,
  solution: Supervisor,
): Promise<Outcome | undefined> {
  try {
    if (!job.recording) {
      const outcome = await solution.run(job);
      check.tell(index, outcome);
      return outcome;
    }
    const run = await solution.record(job, job.recording);
    const sites = solution.takeSites();
    if (sites && 'isOther' in job && job.isOther) check.tell_other_sites(sites);
    else if (sites) check.tell_sites(sites);
    if (run) check.tell_recorded(index, run.outcome, run.events, run.isCut);
  } catch (error) {
    // Only a test may say that a source is unusable.
    const isClue = 'purpose' in job ? job.purpose === 'clue' : !!job.recording;
    if (!isClue || !(error instanceof SourceError)) throw error;
  }
  return undefined;
}

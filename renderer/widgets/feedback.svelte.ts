import type { Result } from '../../shared/result';

/** How the last thing a player asked for turned out. */
export class Feedback {
  news = $state('');
  problem = $state('');

  /** Gives the value of a result that succeeded. Null stands for a cancelled file dialog. */
  report<T>(result: Result<T> | null, newsOf?: (value: T) => string): T | undefined {
    this.problem = result?.ok === false ? result.problem : '';
    this.news = result?.ok ? (newsOf?.(result.value) ?? '') : '';
    return result?.ok ? result.value : undefined;
  }
}

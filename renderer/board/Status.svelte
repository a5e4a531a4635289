<!-- @component The result of the last move. A problem takes its place, so the keypad never shifts. -->
<script lang="ts">
  import type { Message } from '../../shared/base/message';
  import { useApp } from '../state/app.svelte';
  import News from '../widgets/News.svelte';
  import Problem from '../widgets/Problem.svelte';

  interface Props {
    status: Message | undefined;
    /** Said after the result, so that the same result twice running is still heard. */
    guessCount?: number;
    problem?: Message;
  }

  let { status, guessCount = 0, problem }: Props = $props();

  const { t } = useApp();
  const spoken = $derived(
    guessCount > 0 ? t('board.guessCountSpoken', { number: guessCount }) : undefined,
  );
</script>

<div class="status">
  <div class={['news', { unseen: problem }]}><News message={status} {spoken} /></div>
  <Problem {problem} />
</div>

<style>
  .status {
    position: relative;
    display: grid;
    align-items: center;
    min-height: max(4.6 * var(--unit), 3rem);
  }

  .news {
    text-align: center;
    text-wrap: balance;
  }

  /* Under the keeper, it is the keeper who says it. */
  :global(.keeper) ~ .status .news:not(.unseen) {
    position: relative;
    display: grid;
    align-content: center;
    height: 100%;
    padding: 0 var(--space-2);
    border: var(--border);
    border-radius: var(--radius);
    background: var(--surface);
  }

  :global(.keeper) ~ .status .news::before {
    content: '';
    position: absolute;
    top: calc(var(--line-width) * -0.7);
    inset-inline-start: 14%;
    box-sizing: border-box;
    width: calc(0.8 * var(--unit));
    aspect-ratio: 1;
    border: solid var(--line);
    border-width: var(--line-width) 0 0 var(--line-width);
    background: var(--surface);
    transform: translateY(-50%) rotate(45deg);
  }

  @container style(--rems-across < 45) {
    .status {
      flex: 1 1 55%;
      min-height: var(--target);
      font-size: var(--text-body);
    }

    :global(.keeper) ~ .status .news::before {
      content: none;
    }
  }
</style>

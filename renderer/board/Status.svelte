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
</style>

<!-- @component What a guess scored, in words and signs. Its text reads as `answerMessage` does. -->
<script lang="ts">
  import { message, type Message } from '../../shared/base/message';
  import { bagelsMarks, bagelsWordMessage, type Wording } from '../../shared/numbers/answers';
  import type { Score } from '../../shared/numbers/score';
  import { useApp } from '../state/app.svelte';
  import Rich from '../widgets/Rich.svelte';
  import Peg from './Peg.svelte';

  interface Props {
    score: Score;
    wording: Wording;
  }

  let { score, wording }: Props = $props();

  const { t } = useApp();
  const SPACE = ' ';
</script>

{#snippet count(kind: 'right' | 'in-place', total: number, words: Message)}
  <span class="count">
    <span><Rich message={words} /></span><span class="pegs">
      {#each { length: total }, n (n)}<Peg {kind} />{/each}
    </span>
  </span>
{/snippet}

<span class="answer {wording.game}">
  {#if wording.game === 'guess-it'}
    {@render count('right', score.right, message('answer.right', { ...score }))}<span
      class="unseen"
    >
      ,
    </span>
    {@render count('in-place', score.inPlace, message('answer.inPlace', { ...score }))}
  {:else}
    {#each bagelsMarks(score, wording.swapWords) as kind, place (place)}
      <span class="word">
        <Peg {kind} />{t.text(bagelsWordMessage(kind, wording.swapWords))}{SPACE}
      </span>
    {/each}
  {/if}
</span>

<style>
  .answer {
    position: relative;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.45em;
    font-weight: 800;
    line-height: 1.2;
  }

  .word,
  .count,
  .pegs {
    display: flex;
    align-items: center;
    gap: 0.1em;
    white-space: nowrap;
  }

  .count {
    flex: 1 1 0;
    gap: 0.3em;
    min-width: max-content;
  }

  .count :global(strong) {
    font: 700 1.25em / 1 var(--font-tile);
  }
</style>

<!-- @component The misses left and the letters missed. -->
<script lang="ts">
  import { message } from '../../shared/base/message';
  import { missesLeft, type WordPlay } from '../../shared/words/word-play';
  import { useApp } from '../state/app.svelte';
  import Rich from '../widgets/Rich.svelte';

  interface Props {
    word: WordPlay;
  }

  let { word }: Props = $props();

  const { t } = useApp();
</script>

<section class="card" aria-label={t('word.misses')}>
  <p><Rich message={message('word.missCount', { count: missesLeft(word) })} /></p>
  <ol aria-label={t('word.missedLetters')}>
    {#each word.missed as key, place (place)}<li>{key}</li>{/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    padding: var(--space-1);
    text-align: center;
  }

  p {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line-soft);
    font-size: min(var(--text-small), 1.25 * var(--unit));
    line-height: 1;
  }

  p :global(strong) {
    display: block;
    font: 700 min(var(--text-huge), 8vh) / 1.1 var(--font-tile);
  }

  ol {
    display: grid;
    grid-template-rows: repeat(6, minmax(1.05em, auto));
    grid-auto-flow: column;
    flex: 1;
    align-items: center;
    max-height: 12em;
    font: 700 clamp(var(--text-small), 3vh, var(--text-title)) / 1.05 var(--font-tile);
  }

  @media (height < 700px) {
    ol {
      grid-template-rows: repeat(4, minmax(1.05em, auto));
      max-height: 8em;
    }
  }

  @container style(--rems-across < 52) {
    section {
      overflow-y: auto;
    }

    ol {
      display: flex;
      flex: none;
      flex-wrap: wrap;
      justify-content: center;
      column-gap: 0.2em;
    }
  }
</style>

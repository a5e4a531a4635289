<script lang="ts">
  import type { TriedWord } from '../../../shared/games/hangman/state';
  import { useApp } from '../../state/app.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Verdict from '../../widgets/Verdict.svelte';

  interface Props {
    words: TriedWord[];
    onclose: () => void;
  }

  let { words, onclose }: Props = $props();

  const { t } = useApp();
</script>

<Dialog title={t('tried.title')} {onclose}>
  <ul aria-label={t('tried.title')}>
    {#each words as { word, solved }, place (place)}
      <li>
        <span class="grow anywhere"><bdi>{word}</bdi></span>
        <Verdict good={solved} text={t(solved ? 'tried.solved' : 'tried.missed')} />
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    columns: 15rem;
    column-gap: var(--space-5);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) 0;
    border-bottom: 1px dashed var(--line-soft);
    break-inside: avoid;
  }

  .grow {
    font-family: var(--font-tile);
    font-weight: 700;
  }
</style>

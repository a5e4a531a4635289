<!-- @component The word's picture, which lands as a sticker if solving the word has just earned it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { hasSticker } from '../../shared/words/album';
  import { useApp } from '../state/app.svelte';
  import Sticker from '../widgets/Sticker.svelte';

  interface Props {
    picture: string | undefined;
    isWon: boolean;
  }

  let { picture, isWon }: Props = $props();

  const { t, ask, household } = useApp();

  let isNew = $state(false);

  // Asked before the word is solved, since afterwards the album has it either way.
  untrack(async () => {
    if (picture && !isWon)
      isNew = !hasSticker(await ask('album', { playerId: household.player.id }), picture);
  });
</script>

{#if picture && isNew && isWon}
  <p><Sticker {picture} lands /><strong class="card">{t('album.new')}</strong></p>
{/if}

<style>
  p {
    position: absolute;
    inset-block-start: var(--space-3);
    inset-inline-end: var(--space-3);
    z-index: 3;
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    font-size: clamp(2.5 * var(--unit), 9vh, 6rem);
  }

  strong {
    padding: 0 var(--space-2);
    font-size: min(var(--text-small), 2vw);
  }
</style>

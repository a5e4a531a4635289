<!-- @component The way into First Words, for a child who cannot read its name. -->
<script lang="ts">
  import Play from 'virtual:icon/play';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import Sticker from '../../widgets/Sticker.svelte';

  interface Props {
    onclick: () => void;
  }

  let { onclick }: Props = $props();

  const { t } = useApp();
</script>

<div style:--accent="var(--home)">
  <Button primary {onclick}>
    <span class="pictures">
      {#each ['🐱', '☀️', '🚌'] as picture (picture)}<Sticker {picture} />{/each}
    </span>
    <span class="row">{t('game.first-words.title')}<Play /></span>
  </Button>
</div>

<style>
  div {
    display: grid;
    font-size: var(--text-large);
  }

  div > :global(button) {
    flex-wrap: wrap;
    padding-block: var(--space-2);
  }

  .pictures {
    display: flex;
    gap: var(--space-1);
    font-size: clamp(1.8rem, 5.8vh, 3rem);
  }
</style>

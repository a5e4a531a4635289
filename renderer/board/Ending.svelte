<!-- @component The picture at the end of a game, with the real number in it. -->
<script lang="ts">
  import CardArt from '../art/CardArt.svelte';
  import Bagels from '../art/cards/Bagels.svelte';
  import Safe from '../art/cards/Safe.svelte';

  interface Props {
    keeper: 'mouse' | 'bagel';
    number: string;
    isWon: boolean;
  }

  let { keeper, number, isWon }: Props = $props();
</script>

<div class="card">
  <CardArt>
    {#if keeper === 'mouse'}<Safe {number} isOpen={isWon} />{:else}<Bagels
        {number}
        mood={isWon ? 'cheer' : 'happy'}
      />{/if}
  </CardArt>
</div>

<style>
  div {
    contain: size;
    flex: 9 0 6rem;
    margin-top: var(--space-2);
    overflow: hidden;
    background: var(--accent);
  }

  @container style(--rems-across < 45) {
    div {
      display: none;
    }
  }
</style>

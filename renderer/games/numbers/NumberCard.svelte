<script lang="ts">
  import type { NumberGameId } from '../../../shared/numbers/rules';
  import CardArt from '../../art/CardArt.svelte';
  import Bagels from '../../art/cards/Bagels.svelte';
  import Safe from '../../art/cards/Safe.svelte';

  interface Props {
    id: NumberGameId;
  }

  let { id }: Props = $props();
</script>

<CardArt>
  {#if id === 'guess-it'}<Safe number="199?" />{:else}<Bagels number="029" />{/if}
</CardArt>

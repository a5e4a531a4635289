<!-- @component A small safe, standing on (0, 0). -->
<script lang="ts">
  import Cheese from '../../art/cast/Cheese.svelte';
  import At from '../../art/parts/At.svelte';
  import Ball from '../../art/parts/Ball.svelte';
  import type { Paint } from '../../art/parts/paint';

  interface Props {
    paint: Paint;
    isOpen?: boolean;
  }

  let { paint, isOpen = false }: Props = $props();
</script>

<path class="slate" d="M-20-5h10v5h-10zM10-5h10v5H10z" />
<rect class="slate" x="-28" y="-56" width="56" height="52" rx="9" />
<rect class={isOpen ? 'bark' : paint} x="-22" y="-50" width="44" height="40" rx="6" />
{#if isOpen}
  <At y={-14} size={0.85}><Cheese /></At>
  <path class={paint} d="M22-49l14-7v52l-14-7z" />
{:else}
  <circle class="white" cy="-30" r="11" /><Ball y={-30} rx={5} paint="red" />
{/if}

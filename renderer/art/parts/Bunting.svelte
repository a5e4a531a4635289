<!-- @component A string of flags that sags across the given width. -->
<script lang="ts">
  import At from './At.svelte';
  import { brightPaint } from './paint';

  interface Props {
    width: number;
    sag: number;
  }

  let { width, sag }: Props = $props();

  const count = $derived(Math.round(width / 28));
  const places = $derived(Array.from({ length: count }, (_, index) => (index + 0.5) / count));
</script>

<path class="fine" d="M0 0q{width / 2} {sag * 2} {width} 0" />
{#each places as along, index (index)}
  <At
    x={along * width}
    y={4 * sag * along * (1 - along)}
    turn={((1 - 2 * along) * 230 * sag) / width}
  >
    <path class={brightPaint(index)} stroke-width="2" d="M-10 0h20l-10 20z" />
  </At>
{/each}

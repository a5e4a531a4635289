<script lang="ts">
  import type { Mood } from '../mood';
  import Ball from './Ball.svelte';
  import Face from './Face.svelte';
  import Sunglasses from './Sunglasses.svelte';

  interface Props {
    mood?: Mood;
    shades?: boolean;
  }

  let { mood = 'happy', shades = false }: Props = $props();
</script>

{#each { length: 12 }, ray}
  <path class="orange" stroke-width="2" transform="rotate({ray * 30})" d="M-7-31 0-46l7 15z" />
{/each}
<Ball rx={32} paint="yellow" />
<g class="on-yellow">
  <Face {mood} />{#if shades}<Sunglasses />{/if}
</g>

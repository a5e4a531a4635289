<script lang="ts">
  import Ball from './Ball.svelte';
  import type { Paint } from './paint';

  interface Props {
    paint: Paint;
  }

  let { paint }: Props = $props();
</script>

<path class={paint} stroke-width="2" d="M0 21l-4 8h8z" />
<Ball rx={20} ry={23} {paint} />
<ellipse class="shine" cx="-9" cy="-10" rx="3.5" ry="6.5" transform="rotate(25 -9 -10)" />

<script lang="ts">
  import At from './At.svelte';
  import type { Paint } from './paint';

  interface Props {
    x: number;
    y: number;
    size?: number;
    paint?: Paint;
  }

  let { x, y, size = 1, paint = 'yellow' }: Props = $props();
</script>

<At {x} {y} {size}>
  <path class="{paint} fine" d="M0-10q2 8 10 10q-8 2-10 10q-2-8-10-10q8-2 10-10z" />
</At>

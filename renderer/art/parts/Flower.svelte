<script lang="ts">
  import At from './At.svelte';
  import type { Paint } from './paint';

  interface Props {
    x: number;
    y: number;
    paint?: Paint;
  }

  let { x, y, paint = 'white' }: Props = $props();
</script>

<At {x} {y}>
  <g class="fine appear">
    <path d="M0 0v-14" /><path class="green" d="M0-1q1-8 9-7q-1 7-9 7z" />
    <path
      class={paint}
      d="M-3-24a4 4 0 1 1 6 0a4 4 0 1 1 2 6a4 4 0 1 1-5 3a4 4 0 1 1-5-3a4 4 0 1 1 2-6z"
    />
    <circle class="yellow" cy="-20" r="2.8" />
  </g>
</At>

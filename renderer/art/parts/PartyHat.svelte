<script lang="ts">
  import type { Paint } from './paint';

  interface Props {
    paint: Paint;
  }

  let { paint }: Props = $props();
</script>

<path class={paint} d="M-13 0 0-30 13 0q-13 6-26 0z" />
<path class="eye brush" stroke-width="3" d="M-7-7l12-4M-3-16l5-2" />
<circle class="yellow" cy="-31" r="4.5" stroke-width="2" />

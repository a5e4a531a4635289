<!-- @component A thick outlined line: an arm, a rope, a twig. -->
<script lang="ts">
  import type { Paint } from './paint';

  interface Props {
    d: string;
    width: number;
    paint: Paint;
  }

  let { d, width, paint }: Props = $props();
</script>

<path {d} stroke-width={width + 5} />
<path {d} class="{paint} brush" stroke-width={width} />

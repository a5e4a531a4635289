<!-- @component An outlined oval, shaded as if lit from the upper left. -->
<script lang="ts">
  import type { Paint } from './paint';

  interface Props {
    x?: number;
    y?: number;
    rx: number;
    ry?: number;
    paint: Paint;
  }

  let { x = 0, y = 0, rx, ry = rx, paint }: Props = $props();
</script>

<g transform="translate({x} {y})">
  <ellipse class={paint} {rx} {ry} />
  <path
    class="shade"
    transform="scale({rx} {ry})"
    d="M.8-.6A1 1 0 0 1-.8.6A1.03 1.03 0 0 0 .8-.6"
  />
</g>

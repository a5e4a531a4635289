<!-- @component A small bird facing right. The origin is under its feet. -->
<script lang="ts">
  import type { Paint } from '../parts/paint';

  interface Props {
    paint?: Paint;
  }

  let { paint = 'yellow' }: Props = $props();
</script>

<g stroke-width="2">
  <path d="M-3 0v-5m6 5v-5M1-25q-1-5-5-5m5 5q1-5 4-6" />
  <path class="orange" d="M9-20l9 3-9 4z" />
  <path class={paint} d="M-9-18l-8-2c0 20 28 21 28 4c0-12-18-13-20-2z" />
  <g class="on-yellow">
    <path class="fine" d="M-8-13q4 6 9 1" /><circle class="ink flat" cx="5" cy="-18" r="1.9" />
  </g>
</g>

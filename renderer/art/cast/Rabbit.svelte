<!-- @component Has an eye on the snowman's nose. The origin is between its feet. -->
<script lang="ts">
  import type { Mood } from '../mood';
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import RabbitHead from './RabbitHead.svelte';

  interface Props {
    mood: Mood;
  }

  let { mood }: Props = $props();
</script>

<circle class="white" cx="25" cy="-14" r="9" />
<Ball y={-24} rx={24} paint="straw" />
<ellipse class="straw" cx="-14" cy="-3" rx="13" ry="7" /><ellipse
  class="straw"
  cx="14"
  cy="-3"
  rx="13"
  ry="7"
/>
<!-- A napkin: it has come ready for lunch. -->
<path class="red" d="M-19-44h38L0-16z" />
<At y={-66}><RabbitHead {mood} /></At>

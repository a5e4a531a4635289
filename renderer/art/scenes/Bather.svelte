<!-- @component The last of the snowman, afloat in his own puddle on a rubber duck. -->
<script lang="ts">
  import At from '../parts/At.svelte';
  import Ball from '../parts/Ball.svelte';
  import Face from '../parts/Face.svelte';
  import Sunglasses from '../parts/Sunglasses.svelte';
  import Tube from '../parts/Tube.svelte';
</script>

<Tube d="M-62 0l10-112" width={2.5} paint="white" />
<At x={-52} y={-104} turn={8}>
  <path class="red" d="M-56 0c6-44 106-44 112 0q-19-9-37 0q-19-9-38 0q-18-9-37 0z" />
  <path class="white" d="M-19 0q2-26 19-33q17 7 19 33q-19-9-38 0z" />
</At>
<At y={-42} turn={-8}>
  <Ball rx={32} ry={30} paint="white" /><Face mood="giggle" /><Sunglasses />
</At>
<path class="yellow" d="M-36-22q36 14 72 0c20 6 18 30-36 30s-56-24-36-30z" />
<path class="shade" d="M-46-6q46 16 92 0q-8 14-46 14t-46-14" />
<path class="orange" d="M58-42q18-2 16 4t-17 4z" />
<path class="yellow" d="M34-16q4-8 2-14a14 14 0 1 1 18 3q0 12-8 20" />
<circle class="pupil flat" cx="51" cy="-42" r="2.5" />
<path class="eye brush" d="M-84 2q8 5 18 3M62 6q12 1 22-5" />

<script lang="ts">
  import At from '../parts/At.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Flower from '../parts/Flower.svelte';
  import Land from '../parts/Land.svelte';
  import Sky from '../parts/Sky.svelte';
  import Barn from '../scenes/Barn.svelte';
</script>

<Sky />
<Cloud x={70} y={52} size={0.8} /><Cloud x={300} y={36} size={0.6} />
<At y={-62}>
  <Land><At x={330} y={218} size={1.3}><Barn /></At></Land>
</At>
<g class="distant">
  <path class="wood" d="M36 176h132v5H36zM36 187h132v5H36z" />
  {#each [44, 72, 100, 128, 156] as x (x)}<path class="straw" d="M{x} 200v-28l4-5 4 5v28z" />{/each}
  <path class="water" d="M250 262q-6-24 50-26q78-4 82 22q2 26-70 26q-56 0-62-22z" />
</g>
<path class="eye brush" stroke-width="2" d="M280 256q7-5 14 0t14 0M326 268q7-5 14 0t14 0" />
<Flower x={24} y={284} paint="red" /><Flower x={48} y={292} /><Flower x={-90} y={280} />
<Flower x={470} y={284} paint="red" />

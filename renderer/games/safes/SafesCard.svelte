<!-- @component The mouse at the foot of a tower of safes. -->
<script lang="ts">
  import type { SafesSave } from '../../../shared/games/safes/state';
  import CardArt from '../../art/CardArt.svelte';
  import Cheese from '../../art/cast/Cheese.svelte';
  import Mouse from '../../art/cast/Mouse.svelte';
  import At from '../../art/parts/At.svelte';
  import LittleSafe from './LittleSafe.svelte';

  interface Props {
    save: SafesSave;
  }

  let { save }: Props = $props();
</script>

<CardArt shape="tower">
  <ellipse class="shade" cx="100" cy="326" rx="96" ry="6" />
  {#each ['yellow', 'pink', 'teal'] as const as paint, floor (paint)}
    <At x={floor === 1 ? 140 : 146} y={325 - floor * 83} size={1.5}><LittleSafe {paint} /></At>
  {/each}
  <At x={146} y={73} size={1.5}><Cheese /></At>
  <At x={58} y={322} size={1.05}><Mouse mood={save.standings.length > 0 ? 'cheer' : 'happy'} /></At>
</CardArt>

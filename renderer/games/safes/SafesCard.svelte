<!-- @component The mouse at the foot of a stair of safes. -->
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

<CardArt>
  <ellipse class="shade" cx="132" cy="143" rx="112" ry="6" />
  <At x={132} y={142}><LittleSafe paint="yellow" /></At>
  <At x={192} y={142}><LittleSafe paint="pink" /></At>
  <At x={192} y={86}><LittleSafe paint="teal" /></At>
  <At x={192} y={29}><Cheese /></At>
  <At x={62} y={139}><Mouse mood={save.standings.length > 0 ? 'cheer' : 'happy'} /></At>
</CardArt>

<!-- @component The parrot, perched on a word with a letter missing. -->
<script lang="ts">
  import type { SceneName } from '../../../shared/words/scenes';
  import Parrot from '../cast/Parrot.svelte';
  import At from '../parts/At.svelte';
  import Motif from './Motif.svelte';
  import Letters from './Letters.svelte';

  interface Props {
    scene: SceneName;
    language: string;
  }

  let { scene, language }: Props = $props();
</script>

<ellipse class="shade" cx="130" cy="143" rx="120" ry="6" />
<At x={210} y={142}><Motif {scene} /></At>
<Letters
  {language}
  english="W?RD"
  tiles={[27, 64, 101, 138].map((x, place) => ({ x, y: 119, turn: place % 2 ? 4 : -3 }))}
/>
<At x={32} y={0} size={0.87}><Parrot mood="idle" /></At>

<!-- @component The owl and a stack of alphabet blocks. -->
<script lang="ts">
  import type { SceneName } from '../../../shared/words/scenes';
  import Owl from '../cast/Owl.svelte';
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
<At x={48} y={142} size={0.96}><Motif {scene} /></At>
<At x={76} y={34} size={0.93}><Owl mood="idle" /></At>
<Letters
  {language}
  english="ABC"
  tiles={[
    { x: 197, y: 119, paint: 'yellow' },
    { x: 214, y: 76, turn: -6, paint: 'pink' },
    { x: 234, y: 119, turn: 3 },
  ]}
/>

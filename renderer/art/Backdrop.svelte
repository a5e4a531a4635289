<!-- @component A place with nobody in it, for stickers to fill. It fills its parent at any shape. -->
<script lang="ts">
  import type { StickerScene } from '../../shared/words/sticker-scenes';
  import Farm from './backdrops/Farm.svelte';
  import Room from './backdrops/Room.svelte';
  import Sea from './backdrops/Sea.svelte';
  import Space from './backdrops/Space.svelte';
  import Canvas from './parts/Canvas.svelte';

  interface Props {
    scene: StickerScene;
  }

  let { scene }: Props = $props();

  const BACKDROPS = { farm: Farm, sea: Sea, room: Room, space: Space };
  const Place = $derived(BACKDROPS[scene]);
</script>

<Canvas width={400} height={300}><Place /></Canvas>

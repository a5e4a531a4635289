<script lang="ts">
  import type { SpellingSave } from '../../../shared/games/spelling/state';
  import CardArt from '../../art/CardArt.svelte';
  import Letters from '../../art/cards/Letters.svelte';
  import Bee from '../../art/cast/Bee.svelte';
  import At from '../../art/parts/At.svelte';
  import { useApp } from '../../state/app.svelte';

  interface Props {
    save: SpellingSave;
  }

  let { save }: Props = $props();

  const { t } = useApp();
</script>

<CardArt>
  <ellipse class="shade" cx="130" cy="143" rx="116" ry="6" />
  <At x={16} y={8} size={1.1}><Bee mood={save.choice ? 'cheer' : 'happy'} /></At>
  <Letters
    language={t.language}
    english="BEE"
    tiles={[
      { x: 166, y: 119, turn: -3 },
      { x: 202, y: 119, paint: 'pink' },
      { x: 232, y: 84, turn: 14 },
    ]}
  />
</CardArt>

<!-- @component The owl, some letters, and the picture that is waiting. -->
<script lang="ts">
  import { wordInHand } from '../../../shared/games/first-words/round';
  import type { FirstWordsSave } from '../../../shared/games/first-words/state';
  import CardArt from '../../art/CardArt.svelte';
  import Letters from '../../art/cards/Letters.svelte';
  import Owl from '../../art/cast/Owl.svelte';
  import At from '../../art/parts/At.svelte';
  import Emoji from '../../art/parts/Emoji.svelte';
  import { useApp } from '../../state/app.svelte';

  interface Props {
    save: FirstWordsSave;
  }

  let { save }: Props = $props();

  const { t } = useApp();

  const waiting = $derived(save.round && wordInHand(save.round)?.drawn.entry.picture);
</script>

<CardArt shape="tall">
  <ellipse class="shade" cx="100" cy="204" rx="92" ry="6" />
  <At x={126} y={66} turn={6}>
    <rect class="eye" x="-56" y="-56" width="112" height="112" rx="14" />
    <Emoji emoji={waiting ?? '🐱'} size={96} />
  </At>
  <At x={-6} y={58} size={0.88}><Owl mood="hit" /></At>
  <Letters
    language={t.language}
    english="ABC"
    tiles={[
      { x: 48, y: 176, size: 1.25, turn: -4, paint: 'yellow' },
      { x: 100, y: 176, size: 1.25, paint: 'pink' },
      { x: 152, y: 176, size: 1.25, turn: 4 },
    ]}
  />
</CardArt>

<!-- @component The picture on a game's Home card, drawn to stand on the game's accent colour. -->
<script lang="ts">
  import type { GameId } from '../../shared/games';
  import type { SceneName } from '../../shared/hangman/editions';
  import Bagels from './cards/Bagels.svelte';
  import ChildrenCard from './cards/ChildrenCard.svelte';
  import HangmanCard from './cards/HangmanCard.svelte';
  import PartyCard from './cards/PartyCard.svelte';
  import Safe from './cards/Safe.svelte';
  import Canvas from './parts/Canvas.svelte';
  import Sparkle from './parts/Sparkle.svelte';

  interface Props {
    game: GameId;
    scene?: SceneName;
  }

  let { game, scene = 'balloons' }: Props = $props();
</script>

<Canvas width={260} height={150} data-card={game}>
  <rect class="plate" x="-400" y="-300" width="1060" height="750" />
  <g transform="translate(130 110)" class="halo">
    {#each { length: 12 }, ray}<path transform="rotate({ray * 30})" d="M0 0-52-400h104z" />{/each}
  </g>
  <Sparkle x={-24} y={56} size={0.9} paint="white" /><Sparkle x={-44} y={96} size={0.6} />
  <Sparkle x={286} y={92} size={0.9} paint="white" /><Sparkle x={304} y={48} size={0.6} />
  {#if game === 'guess-it'}<Safe />{:else if game === 'bagels'}<Bagels
    />{:else if game === 'hangman'}<HangmanCard
      {scene}
    />{:else if game === 'children'}<ChildrenCard {scene} />{:else}<PartyCard {scene} />{/if}
</Canvas>

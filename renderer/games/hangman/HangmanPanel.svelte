<script lang="ts">
  import type { Edition } from '../../../shared/words/editions';
  import { useApp } from '../../state/app.svelte';
  import { HangmanController } from './controller.svelte';
  import HangmanPlay from './HangmanPlay.svelte';
  import OptionsMenu from './OptionsMenu.svelte';

  interface Props {
    id: Edition;
  }

  let { id }: Props = $props();

  const app = useApp();

  const controller = $derived(new HangmanController(app, id));
  const track = $derived(controller.track);
  const game = $derived(track && controller.save[track]);
</script>

{#if track && game}
  {#key `${game.id} ${track}`}<HangmanPlay {controller} {track} {game} />{/key}
{:else}
  <OptionsMenu {controller} />
{/if}

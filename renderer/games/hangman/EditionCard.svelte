<script lang="ts">
  import type { HangmanSave } from '../../../shared/games/hangman/state';
  import type { Edition } from '../../../shared/words/editions';
  import CardArt from '../../art/CardArt.svelte';
  import ChildrenCard from '../../art/cards/ChildrenCard.svelte';
  import HangmanCard from '../../art/cards/HangmanCard.svelte';

  interface Props {
    id: Edition;
    save: HangmanSave;
  }

  let { id, save }: Props = $props();

  const Art = $derived(id === 'children' ? ChildrenCard : HangmanCard);
</script>

<CardArt><Art scene={save.scene} /></CardArt>

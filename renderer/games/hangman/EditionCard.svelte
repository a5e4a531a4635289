<script lang="ts">
  import type { HangmanSave } from '../../../shared/games/hangman/state';
  import type { Edition } from '../../../shared/words/editions';
  import CardArt from '../../art/CardArt.svelte';
  import ChildrenCard from '../../art/cards/ChildrenCard.svelte';
  import HangmanCard from '../../art/cards/HangmanCard.svelte';
  import { useApp } from '../../state/app.svelte';

  interface Props {
    id: Edition;
    save: HangmanSave;
  }

  let { id, save }: Props = $props();

  const { t } = useApp();

  const Art = $derived(id === 'children' ? ChildrenCard : HangmanCard);
</script>

<CardArt><Art language={t.language} scene={save.scene} /></CardArt>

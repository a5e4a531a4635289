<script lang="ts">
  import type { PartySave } from '../../../shared/games/party/state';
  import CardArt from '../../art/CardArt.svelte';
  import PartyCard from '../../art/cards/PartyCard.svelte';

  interface Props {
    save: PartySave;
  }

  let { save }: Props = $props();
</script>

<CardArt><PartyCard scene={save.scene} /></CardArt>

<script lang="ts">
  import type { PartySave } from '../../../shared/games/party/state';
  import CardArt from '../../art/CardArt.svelte';
  import PartyCard from '../../art/cards/PartyCard.svelte';
  import { useApp } from '../../state/app.svelte';

  interface Props {
    save: PartySave;
  }

  let { save }: Props = $props();

  const { t } = useApp();
</script>

<CardArt><PartyCard language={t.language} scene={save.scene} /></CardArt>

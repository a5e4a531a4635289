<!-- @component A safe with animals in its door, which stands open after one has been opened. -->
<script lang="ts">
  import { isOpened } from '../../../shared/games/safes/ladder';
  import type { PictureSafesSave } from '../../../shared/games/safes/picture-state';
  import CardArt from '../../art/CardArt.svelte';
  import SafeArt from '../../art/cards/PictureSafe.svelte';
  import Emoji from '../../art/parts/Emoji.svelte';
  import { pictureOf } from './animals';

  interface Props {
    save: PictureSafesSave;
  }

  let { save }: Props = $props();
</script>

<CardArt shape="tall">
  <SafeArt isOpen={save.safe !== null && isOpened(save.safe)} />
  {#each '123' as digit, place (digit)}
    <rect class="eye" x={24 + place * 52} y="88" width="48" height="52" rx="8" />
    <Emoji emoji={pictureOf(digit)} x={48 + place * 52} y={114} size={42} />
  {/each}
</CardArt>

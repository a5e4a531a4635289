<!-- @component A player's stickers: the album's pages, and the scenes to play with them in. -->
<script lang="ts">
  import { earnedIn } from '../../shared/words/album';
  import { STICKER_SCENES, type StickerScene } from '../../shared/words/sticker-scenes';
  import Backdrop from '../art/Backdrop.svelte';
  import AlbumBook from '../art/cards/AlbumBook.svelte';
  import Canvas from '../art/parts/Canvas.svelte';
  import { useApp } from '../state/app.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import AlbumPages from './AlbumPages.svelte';
  import StickerPlay from './StickerPlay.svelte';

  interface Props {
    playerId: string;
    /** Stickers just won. It opens at the first of them. */
    latest?: string[];
    onclose: () => void;
  }

  let { playerId, latest = [], onclose }: Props = $props();

  const PARTS = ['pages', ...STICKER_SCENES] as const;

  const { t, ask, household } = useApp();
  const album = new Fetched(() => ask('album', { playerId }));

  let part = $state<StickerScene | 'pages'>('pages');

  const pages = $derived(album.value ?? []);
  const stickers = $derived(earnedIn(pages));
</script>

<Dialog title={t('album.title')} wide {onclose}>
  <!-- Only their owner plays with them. -->
  {#if stickers.length > 0 && playerId === household.player.id}
    <div class="parts">
      <Choice
        label={t('album.scenes')}
        labelAt="nowhere"
        value={part}
        options={PARTS.map((value) => ({ value, label: t(`album.scene.${value}`) }))}
        onchange={(chosen) => (part = chosen)}
      >
        {#snippet face(value)}
          <span class="thumb">
            {#if value === 'pages'}
              <Canvas width={200} height={150}><AlbumBook /></Canvas>
            {:else}<Backdrop scene={value} />{/if}
          </span>
        {/snippet}
      </Choice>
    </div>
  {/if}
  {#if part === 'pages'}
    <AlbumPages {pages} {latest} />
  {:else}
    {#key part}<StickerPlay scene={part} {stickers} />{/key}
  {/if}
</Dialog>

<style>
  .parts :global(.row) {
    justify-content: center;
    gap: var(--space-3);
  }

  .parts :global(label) {
    padding: var(--space-1);
  }

  .thumb {
    width: calc(5 * var(--unit));
    aspect-ratio: 4 / 3;
    overflow: hidden;
    border-radius: calc(var(--radius-small) / 2);
  }
</style>

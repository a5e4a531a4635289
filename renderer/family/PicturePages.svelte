<!-- @component A row of tabs, one for each category, each shown by one of its pictures. -->
<script lang="ts">
  import { earnedIn, type AlbumPage } from '../../shared/words/album';
  import { useApp } from '../state/app.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Picture from '../widgets/Picture.svelte';

  interface Props {
    pages: AlbumPage[];
    place: number;
  }

  let { pages, place = $bindable() }: Props = $props();

  const { t } = useApp();

  const hasStickers = $derived(earnedIn(pages).length > 0);
</script>

<div class="tabs">
  <Choice
    label={t('choose.categories')}
    value={place}
    options={pages.map(({ category }, value) => ({ value, label: category ?? t('album.more') }))}
    onchange={(chosen) => (place = chosen)}
  >
    {#snippet face(at, label)}
      {const earned = $derived(earnedIn(pages.slice(at, at + 1))[0])}
      <span title={label} class={{ empty: hasStickers && !earned }}>
        <Picture emoji={(earned ?? pages[at]?.stickers[0])?.picture ?? ''} />
      </span>{/snippet}
  </Choice>
</div>

<style>
  span {
    display: flex;
    font-size: calc(1.6 * var(--unit));
  }

  .empty {
    filter: grayscale(1) opacity(0.6);
  }

  /* The pictures say what the row is, so its name is for screen readers alone. */
  .tabs :global(strong) {
    position: absolute;
    visibility: hidden;
    font-size: 0;
  }

  .tabs :global(.row) {
    gap: var(--space-2) 0;
  }

  .tabs :global(label) {
    padding: 0;
    flex: 1 0 var(--target);
    max-width: calc(1.25 * var(--target));
  }
</style>

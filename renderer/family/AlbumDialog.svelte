<!-- @component A player's stickers, a page for each category. -->
<script lang="ts">
  import { earnedIn, hasSticker } from '../../shared/words/album';
  import { useApp } from '../state/app.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Fetched } from '../widgets/fetched.svelte';
  import Sticker from '../widgets/Sticker.svelte';
  import PicturePages from './PicturePages.svelte';

  interface Props {
    playerId: string;
    /** Stickers just won. It opens at the first of them. */
    latest?: string[];
    onclose: () => void;
  }

  let { playerId, latest = [], onclose }: Props = $props();

  const { t, ask } = useApp();
  const album = new Fetched(() => ask('album', { playerId }));

  const pages = $derived(album.value ?? []);
  const isWorthOpening = (page: (typeof pages)[number]): boolean =>
    latest[0] ? hasSticker([page], latest[0]) : earnedIn([page]).length > 0;
  let place = $derived(Math.max(0, pages.findIndex(isWorthOpening)));
  const page = $derived(pages[place]);
</script>

<Dialog title={t('album.title')} wide {onclose}>
  <svg class="unseen" aria-hidden="true">
    <filter id="sticker-outline">
      <feMorphology in="SourceAlpha" operator="erode" radius="2" result="inside" />
      <feFlood />
      <feComposite in2="SourceAlpha" operator="in" />
      <feComposite in2="inside" operator="out" />
    </filter>
  </svg>
  <PicturePages {pages} bind:place />
  <section class="well">
    {#if page}
      {const title = $derived(page.category ?? t('album.more'))}
      <h3 class="row">
        <span class="grow anywhere">{title}</span>
        {t('album.count', { earned: earnedIn([page]).length, size: page.stickers.length })}
      </h3>
      <ul aria-label={title}>
        {#each page.stickers as { picture, word, isEarned } (picture)}
          <li>
            <span class="picture">
              <Sticker {picture} isMissing={!isEarned} lands={latest.includes(picture)} />
            </span>
            <span class={isEarned ? 'anywhere' : 'unseen'}>
              {isEarned ? word : t('album.missing')}
            </span>
          </li>
        {/each}
      </ul>
    {/if}
  </section>
</Dialog>

<style>
  feFlood {
    flood-color: var(--ink-soft);
  }

  /* Tall enough that the tabs stay put from page to page. */
  section {
    min-height: min(31rem, 100vh - 14.5rem);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6rem, 1fr));
    gap: var(--space-2) 0;
    padding-top: var(--space-3);
  }

  li {
    position: relative;
    display: grid;
    grid-template-rows: auto minmax(1.3em, auto);
    justify-items: center;
    font: 700 var(--text-body) / 1.2 var(--font-tile);
    text-align: center;
  }

  .picture {
    display: flex;
    font-size: 2.9rem;
  }
</style>

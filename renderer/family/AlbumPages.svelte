<!-- @component The album itself, a page for each category. -->
<script lang="ts">
  import { earnedIn, hasSticker, type AlbumPage } from '../../shared/words/album';
  import { useApp } from '../state/app.svelte';
  import Sticker from '../widgets/Sticker.svelte';
  import PicturePages from './PicturePages.svelte';
  import { sayWord } from './say-word';

  interface Props {
    pages: AlbumPage[];
    latest: string[];
  }

  let { pages, latest }: Props = $props();

  const app = useApp();
  const { t } = app;

  const isWorthOpening = (page: AlbumPage): boolean =>
    latest[0] ? hasSticker([page], latest[0]) : earnedIn([page]).length > 0;
  let place = $derived(Math.max(0, pages.findIndex(isWorthOpening)));
  let chosen = $state<string>();

  const page = $derived(pages[place]);

  function choose(picture: string, word: string): void {
    chosen = picture;
    void sayWord(app, word);
  }
</script>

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
          {#if isEarned}
            <button class={{ chosen: picture === chosen }} onclick={() => choose(picture, word)}>
              <span class="picture"><Sticker {picture} lands={latest.includes(picture)} /></span>
              <bdi class="anywhere">{word}</bdi>
            </button>
          {:else}
            <span class="picture"><Sticker {picture} isMissing /></span>
            <span class="unseen">{t('album.missing')}</span>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  feFlood {
    flood-color: var(--ink-soft);
  }

  /* Tall enough that the tabs stay put from page to page. */
  section {
    min-height: min(27rem, 100vh - 20.5rem);
  }

  ul {
    display: grid;
    grid-auto-rows: minmax(6.4rem, auto);
    grid-template-columns: repeat(auto-fill, minmax(6rem, 1fr));
    gap: var(--space-2) 0;
    padding-top: var(--space-3);
  }

  li,
  button {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    border-radius: var(--radius-small);
    font: 700 var(--text-body) / 1.2 var(--font-tile);
  }

  .picture {
    display: flex;
    font-size: 2.9rem;
    transition: rotate var(--quick);
  }

  .chosen .picture {
    rotate: -10deg;
  }

  .chosen bdi {
    padding-inline: var(--space-2);
    border-radius: var(--radius-small);
    background: var(--accent);
    color: var(--on-fill);
    font-size: var(--text-large);
  }
</style>

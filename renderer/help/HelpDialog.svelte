<script lang="ts">
  import ArrowLeft from 'virtual:icon/arrow-left';
  import ArrowRight from 'virtual:icon/arrow-right';
  import Check from 'virtual:icon/check';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import type { HelpPage } from '../widgets/host';

  interface Props {
    pages: HelpPage[];
    onclose: () => void;
  }

  let { pages, onclose }: Props = $props();

  const { t } = useApp();
  const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

  let place = $state(0);

  const page = $derived(pages[place] ?? pages[0]);
  const isLast = $derived(place >= pages.length - 1);

  function turn(by: number): void {
    place = Math.max(0, Math.min(place + by, pages.length - 1));
  }
</script>

<Dialog title={t('command.help')} {onclose} onkeydown={({ key }) => turn(TURNS[key] ?? 0)}>
  {#if page}
    <div class="stack page" aria-live="polite">
      <h3>{t.text(page.title)}</h3>
      {#each page.paragraphs as paragraph (paragraph.id)}<p>{t.text(paragraph)}</p>{/each}
      {#if page.Figure}<page.Figure />{/if}
    </div>
  {/if}
  {#snippet actions()}
    <span class="grow note">{t('help.page', { page: place + 1, pages: pages.length })}</span>
    <Button icon={ArrowLeft} unavailable={place === 0} onclick={() => turn(-1)}>
      {t('help.previous')}
    </Button>
    <Button
      primary
      icon={isLast ? Check : ArrowRight}
      onclick={() => (isLast ? onclose() : turn(1))}
      {@attach takeFocus}
    >
      {t(isLast ? 'help.done' : 'help.next')}
    </Button>
  {/snippet}
</Dialog>

<style>
  /* One height for every page, so that Next stays under the pointer. */
  .page {
    min-height: 26rem;
  }
</style>

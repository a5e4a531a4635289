<script lang="ts">
  import ArrowLeft from 'virtual:icon/arrow-left';
  import ArrowRight from 'virtual:icon/arrow-right';
  import Check from 'virtual:icon/check';
  import { useApp } from '../state/app.svelte';
  import { sidewaysStep } from '../widgets/arrows';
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

  let place = $state(0);

  const page = $derived(pages[place] ?? pages[0]);
  const isLast = $derived(place >= pages.length - 1);

  function turn(by: number): void {
    place = Math.max(0, Math.min(place + by, pages.length - 1));
  }
  function goOn(): void {
    if (isLast) onclose();
    else turn(1);
  }

  function onPageKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    goOn();
  }
</script>

<Dialog title={t('command.help')} {onclose} onkeydown={(event) => turn(sidewaysStep(event))}>
  {#if page}
    <!-- Each page takes the focus, which has a screen reader read it once, from the top. -->
    {#key place}
      <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
      <div
        class="stack page"
        role="group"
        aria-labelledby="help-title"
        aria-describedby="help-text"
        tabindex="-1"
        onkeydown={onPageKey}
        {@attach takeFocus}
      >
        <h3 id="help-title">{t.text(page.title)}</h3>
        <div class="stack" id="help-text">
          {#each page.paragraphs as paragraph (paragraph.id)}<p>{t.text(paragraph)}</p>{/each}
        </div>
        {#if page.Figure}<page.Figure />{/if}
      </div>
    {/key}
  {/if}
  {#snippet actions()}
    <span class="grow note">{t('help.page', { page: place + 1, pages: pages.length })}</span>
    <Button icon={ArrowLeft} unavailable={place === 0} onclick={() => turn(-1)}>
      {t('help.previous')}
    </Button>
    <Button primary icon={isLast ? Check : ArrowRight} onclick={goOn}>
      {t(isLast ? 'common.done' : 'common.next')}
    </Button>
  {/snippet}
</Dialog>

<style>
  /* One height for every page, so that Next stays under the pointer. */
  .page {
    min-height: 26rem;
    outline: none;
  }
</style>

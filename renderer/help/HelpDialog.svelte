<script lang="ts">
  import ArrowLeft from 'virtual:icon/arrow-left';
  import ArrowRight from 'virtual:icon/arrow-right';
  import Check from 'virtual:icon/check';
  import { household } from '../app/household.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import HelpFigure from './HelpFigure.svelte';
  import { helpPages, type HelpTopic } from './topics';

  interface Props {
    topic: HelpTopic;
    onclose: () => void;
  }

  let { topic, onclose }: Props = $props();

  const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

  let place = $state(0);

  const { swapWords } = $derived(household.saves.bagels.options);
  const pages = $derived(helpPages(topic, swapWords));
  const page = $derived(pages[place] ?? pages[0]);
  const isLast = $derived(place >= pages.length - 1);

  function turn(by: number): void {
    place = Math.max(0, Math.min(place + by, pages.length - 1));
  }
</script>

<Dialog title="Help" {onclose} onkeydown={({ key }) => turn(TURNS[key] ?? 0)}>
  {#if page}
    <div class="stack page" aria-live="polite">
      <h3>{page.title}</h3>
      {#each page.paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
      {#if page.figure}<HelpFigure figure={page.figure} {swapWords} />{/if}
    </div>
  {/if}
  {#snippet actions()}
    <span class="grow note">Page {place + 1} of {pages.length}</span>
    <Button icon={ArrowLeft} unavailable={place === 0} onclick={() => turn(-1)}>Previous</Button>
    <Button
      primary
      icon={isLast ? Check : ArrowRight}
      onclick={() => (isLast ? onclose() : turn(1))}
      {@attach takeFocus}
    >
      {isLast ? 'Done' : 'Next'}
    </Button>
  {/snippet}
</Dialog>

<style>
  /* One height for every page, so that Next stays under the pointer. */
  .page {
    min-height: 26rem;
  }
</style>

<!--
@component The panel's one live region: the result of the last move. It has no role, because Orca
cannot go back and read a status again.
-->
<script lang="ts">
  import type { Message } from '../../shared/base/message';
  import { RIGHT_TO_LEFT } from '../../shared/base/text';
  import { useHost } from './host';

  interface Props {
    message: Message | undefined;
    /** A second sentence, about more than the move. */
    footnote?: string;
    /** What a screen reader says after it. Two live regions would speak in no fixed order. */
    spoken?: string;
  }

  let { message, footnote, spoken }: Props = $props();

  const { t } = useHost();

  // A Hebrew letter would otherwise pull the number after it to its other side.
  const RUN = new RegExp(`(${RIGHT_TO_LEFT.source}+(?: ${RIGHT_TO_LEFT.source}+)*)`, 'u');
  const text = $derived(t.text(message));
  const pieces = $derived(t.direction === 'rtl' ? [text] : text.split(RUN));
</script>

<p aria-live="polite" aria-atomic="true" class="anywhere">
  <span data-news>
    {#each pieces as piece, place (place)}{#if place % 2}<bdi>
          {piece}
        </bdi>{:else}{piece}{/if}{/each}
  </span>
  {footnote}
  {#if spoken}<span class="unseen">&nbsp;{spoken}</span>{/if}
</p>

<style>
  p {
    position: relative;
    font-weight: 800;
  }
</style>

<!--
@component The panel's one live region: the result of the last move. It has no role, because Orca
cannot go back and read a status again.
-->
<script lang="ts">
  import type { Message } from '../../shared/messages/message';
  import { useHost } from './host';

  interface Props {
    message: Message | undefined;
    /** What a screen reader says after it. Two live regions would speak in no fixed order. */
    spoken?: string;
  }

  let { message, spoken }: Props = $props();

  const { t } = useHost();
</script>

<p aria-live="polite" aria-atomic="true" class="anywhere">
  <span data-news>{t.text(message)}</span>
  {#if spoken}<span class="unseen">&nbsp;{spoken}</span>{/if}
</p>

<style>
  p {
    position: relative;
    font-weight: 800;
  }
</style>

<script lang="ts">
  import { MAX_PASTED_LENGTH, MAX_PASTED_LINES } from '../../shared/words/limits';
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import ConfirmDialog from '../widgets/ConfirmDialog.svelte';
  import { takeFocus } from '../widgets/focus';
  import type { ListDraft } from './list-draft.svelte';

  interface Props {
    label: string;
    about: string;
    draft: ListDraft;
    /** Gets the field's text with a paste in it that is too large for the field itself. */
    onlargepaste: (text: string) => void;
  }

  let { label, about, draft, onlargepaste }: Props = $props();

  const { t } = useApp();
  const id = $props.id();

  let isDiscarding = $state(false);

  function onPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= MAX_PASTED_LENGTH && pasted.split('\n').length <= MAX_PASTED_LINES) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    onlargepaste(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }
</script>

<div class="words">
  <label for={id}><strong>{label}</strong></label>
  <textarea
    {id}
    class="field"
    rows="7"
    dir="auto"
    aria-describedby="{id}-how"
    bind:value={() => draft.text, (text) => (draft.text = text)}
    onpaste={onPaste}
    {@attach takeFocus}></textarea>
  <div class="row">
    <p id="{id}-how" class="note grow">
      {draft.isResumed ? t('lists.draft') : about}
    </p>
    {#if draft.isResumed}<Button onclick={() => (isDiscarding = true)}>
        {t('lists.startAgain')}
      </Button>{/if}
  </div>
</div>

{#if isDiscarding}
  <ConfirmDialog
    title={t('lists.startAgain.title')}
    action={t('lists.startAgain')}
    keep={t('common.keep')}
    onconfirm={() => draft.discard()}
    onclose={() => (isDiscarding = false)}
  >
    {t('lists.startAgain.warning')}
  </ConfirmDialog>
{/if}

<style>
  .words {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: var(--space-2);
  }

  textarea {
    resize: none;
  }
</style>

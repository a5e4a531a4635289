<script lang="ts">
  import ArrowLeft from 'virtual:icon/arrow-left';
  import X from 'virtual:icon/x';
  import { untrack, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { borrowFocus } from './focus';
  import { useHost, type HelpPage, type OpenDialog } from './host';

  interface Props {
    title: string;
    /** Where F1 leads. Without it, F1 gives help for the panel underneath. */
    help?: HelpPage[];
    wide?: boolean;
    onclose: () => void;
    onkeydown?: (event: KeyboardEvent) => void;
    children: Snippet;
    actions?: Snippet;
  }

  let { title, help, wide = false, onclose, onkeydown, children, actions }: Props = $props();

  const id = $props.id();
  const { t, dialogs } = useHost();

  let entry = $state.raw<OpenDialog>();
  const before = $derived(entry && dialogs.before(entry));

  function open(dialog: HTMLDialogElement): () => void {
    const returnFocus = borrowFocus();
    const remove = untrack(() => {
      entry = {
        get title() {
          return title;
        },
        help,
        close: () => onclose(),
        setCovered: (isCovered) => (dialog.hidden = isCovered),
      };
      return dialogs.add(entry);
    });
    dialog.showModal();
    return () => {
      remove();
      // The browser gives the focus back only to a dialog that is closed, not one that is removed.
      returnFocus();
    };
  }

  function onKey(event: KeyboardEvent): void {
    onkeydown?.(event);
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    onclose();
  }
</script>

<dialog class={['card', { wide }]} aria-labelledby={id} onkeydown={onKey} {onclose} {@attach open}>
  <header>
    <h2 {id} class="grow anywhere">{title}</h2>
    <!-- One button, so that it keeps the focus if it changes. -->
    <Button
      icon={before ? ArrowLeft : X}
      aria-label={before ? t('common.backTo', { title: before.title }) : t('common.close')}
      title={before ? undefined : t('common.closeKey')}
      onclick={onclose}
    >
      {#if before}{t('command.back')}{/if}
    </Button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
  <div class="body stack scrolls" tabindex="0">{@render children()}</div>
  {#if actions}<footer class="row">{@render actions()}</footer>{/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: 38rem;
    max-width: calc(100vw - 24px);
    max-height: calc(100vh - 28px);
    margin: auto;
    padding: 0;
    color: var(--ink);
  }

  dialog.wide {
    width: 56rem;
  }

  dialog::backdrop {
    background: var(--backdrop);
  }

  /* Not display: none, which would lose how far it was scrolled. */
  dialog:global([hidden]),
  dialog:global([hidden])::backdrop {
    visibility: hidden;
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-2) var(--space-3);
    padding-inline: var(--space-5) var(--space-3);
    border-bottom: var(--border);
    background: var(--accent-soft);
  }

  .body {
    container: dialog / inline-size;
    gap: var(--space-4);
    padding: var(--space-4) var(--space-5) var(--space-5);
    outline-offset: -6px;
  }

  .body > :global(*) {
    flex-shrink: 0;
  }

  footer {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-5) var(--space-4);
    border-top: 1px solid var(--line-soft);
  }
</style>

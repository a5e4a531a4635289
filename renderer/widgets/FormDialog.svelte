<!-- @component A dialog that asks for something, and stays open with the reason if it is refused. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Message } from '../../shared/base/message';
  import { wasCancelled, type Result } from '../../shared/base/result';
  import Button from './Button.svelte';
  import ConfirmDialog from './ConfirmDialog.svelte';
  import Dialog from './Dialog.svelte';
  import { useHost } from './host';
  import Problem from './Problem.svelte';

  interface Props extends Omit<ComponentProps<typeof Dialog>, 'actions'> {
    action: string;
    onsubmit: () => Result<unknown> | Promise<Result<unknown>>;
    /** Only after it has been submitted. A menu that opened it can then close too. */
    ondone?: () => void;
    /** Asks the work under way to stop. The dialog then stays until it knows how that ended. */
    onstop?: () => void;
    /** Then any way out but Cancel asks first. For a form that keeps no draft. */
    hasChanges?: boolean;
    /** What stands in the footer, before the buttons. */
    aside?: Snippet;
  }

  let {
    action,
    onsubmit,
    ondone,
    onstop,
    hasChanges = false,
    onclose,
    children,
    aside,
    ...rest
  }: Props = $props();

  const form = $props.id();
  const { t } = useHost();
  let problem = $state.raw<Message>();
  let isBusy = $state(false);
  let isLeaving = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    problem = undefined;
    const [close, done] = [onclose, ondone];
    try {
      const result = await onsubmit();
      if (result.ok || (onstop && wasCancelled(result))) close();
      else if (!wasCancelled(result)) problem = result.problem;
      if (result.ok) done?.();
    } finally {
      isBusy = false;
    }
  }

  function cancel(): void {
    if (isBusy && onstop) onstop();
    else onclose();
  }
</script>

<Dialog onclose={hasChanges ? () => (isLeaving = true) : cancel} {...rest}>
  <form id={form} class="stack" onsubmit={submit}>
    {@render children()}
    <Problem {problem} />
  </form>
  {#snippet actions()}
    {@render aside?.()}
    <Button onclick={cancel}>{t('common.cancel')}</Button>
    <Button primary autofocus type="submit" {form} unavailable={isBusy}>{action}</Button>
  {/snippet}
</Dialog>

{#if isLeaving}
  <ConfirmDialog
    title={t('form.leave.title')}
    action={t('form.leave')}
    keep={t('form.stay')}
    onconfirm={cancel}
    onclose={() => (isLeaving = false)}
  >
    {t('form.leave.warning', { action })}
  </ConfirmDialog>
{/if}

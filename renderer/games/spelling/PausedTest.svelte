<!-- @component Stands in for the week's page until a test ends, and shows none of its words or marks. -->
<script lang="ts">
  import ClipboardCheck from 'virtual:icon/clipboard-check';
  import Flag from 'virtual:icon/flag';
  import Printer from 'virtual:icon/printer';
  import type { Round } from '../../../shared/games/spelling/state';
  import { isSameChoice } from '../../../shared/words/bookmarks';
  import Panel from '../../play/Panel.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import ConfirmDialog from '../../widgets/ConfirmDialog.svelte';
  import { Fetched } from '../../widgets/fetched.svelte';
  import { takeFocus } from '../../widgets/focus';
  import Tool from '../../widgets/Tool.svelte';
  import BeeSays from './BeeSays.svelte';
  import type { SpellingController } from './controller.svelte';
  import Honeycomb from './Honeycomb.svelte';
  import SheetsDialog from './SheetsDialog.svelte';

  interface Props {
    controller: SpellingController;
    test: Round;
  }

  let { controller, test }: Props = $props();

  const { t, ask } = useApp();
  const chosen = new Fetched(() => ask('chosenWords', test.choice));

  let open = $state<'print' | 'give up'>();

  const close = (): void => (open = undefined);
  const hasNewWords = $derived(!isSameChoice(test.choice, controller.save.choice ?? test.choice));
</script>

<Panel id="spelling">
  {#snippet tools()}
    <Tool
      label={t('paper.title')}
      icon={Printer}
      unavailable={!chosen.value?.ok}
      onclick={() => (open = 'print')}
    />
  {/snippet}
  <div class="card stack">
    <BeeSays mood="happy" hidesEyes text={t('spelling.sealed')} />
    <Honeycomb done={test.tries.length} size={test.tries.length + test.queue.length} />
    <Button
      primary
      icon={ClipboardCheck}
      onclick={() => controller.open('test')}
      {@attach takeFocus}
    >
      {t('spelling.testOn')}
    </Button>
    {#if hasNewWords}<p class="well">{t('spelling.newWordsWait')}</p>{/if}
    <Button icon={Flag} onclick={() => (open = 'give up')}>{t('spelling.giveUp')}</Button>
  </div>
</Panel>

{#if open === 'print' && chosen.value?.ok}<SheetsDialog
    chosen={chosen.value.value}
    onclose={close}
  />{/if}
{#if open === 'give up'}
  <ConfirmDialog
    title={t('spelling.giveUp.title')}
    action={t('spelling.giveUp')}
    keep={t('common.keep')}
    onconfirm={() => controller.end('test')}
    onclose={close}
  >
    {t('spelling.giveUp.warning')}
  </ConfirmDialog>
{/if}

<style>
  .card {
    --character: clamp(4.5 * var(--unit), 22vh, 10rem);
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    padding: var(--space-4);
    font-size: var(--text-large);
  }

  .card > :global(.primary) {
    min-width: min(22rem, 100%);
    min-height: calc(5 * var(--unit));
    font-size: var(--text-title);
  }
</style>

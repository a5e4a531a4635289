<!-- @component A button that is there for as long as any game waits, and lists them all. -->
<script lang="ts">
  import Hourglass from 'virtual:icon/hourglass';
  import Trash from 'virtual:icon/trash';
  import { message, sentences } from '../../../shared/base/message';
  import type { BoardGame } from '../../../shared/games/numbers/state';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import ConfirmDialog from '../../widgets/ConfirmDialog.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { takeFocus } from '../../widgets/focus';
  import { NumberController } from './controller';
  import { waitingMessage } from './waiting-message';

  interface Props {
    controller: NumberController;
  }

  let { controller }: Props = $props();

  const { t } = useApp();

  let isOpen = $state(false);
  let forgetting = $state.raw<BoardGame>();

  const { waiting } = $derived(controller.save);

  function goBack({ id }: BoardGame): void {
    isOpen = false;
    controller.play({ type: 'goBack', id });
  }

  function forget({ id }: BoardGame): void {
    controller.play({ type: 'forget', id });
    isOpen = waiting.length > 0;
  }
</script>

{#if waiting.length > 0}
  {const label = $derived(t('waiting.button', { count: waiting.length }))}
  <Button icon={Hourglass} aria-label={label} title={label} onclick={() => (isOpen = true)}>
    <span class="whole">{label}</span><span class="short">{t.number(waiting.length)}</span>
  </Button>
{/if}

{#if isOpen}
  <Dialog title={t('waiting.title')} onclose={() => (isOpen = false)}>
    <ol class="stack" aria-label={t('waiting.title')}>
      {#each waiting as game, place (game.id)}
        <li class="row">
          <strong aria-hidden="true">{t.number(place + 1)}</strong>
          <p id={game.id}>{t.text(waitingMessage(game, controller.wording))}</p>
          <Button
            primary
            aria-describedby={game.id}
            onclick={() => goBack(game)}
            {@attach place === 0 && takeFocus}
          >
            {t('waiting.goBack')}
          </Button>
          <Button
            icon={Trash}
            aria-describedby={game.id}
            aria-label={t('waiting.forget')}
            title={t('waiting.forget')}
            onclick={() => (forgetting = game)}
          />
        </li>
      {/each}
    </ol>
  </Dialog>
{/if}

{#if forgetting}
  {const game = $derived(forgetting)}
  <ConfirmDialog
    title={t('waiting.forget.title')}
    action={t('waiting.forget')}
    keep={t('common.keep')}
    onconfirm={() => forget(game)}
    onclose={() => (forgetting = undefined)}
  >
    {t.text(sentences(waitingMessage(game, controller.wording), message('waiting.forget.warning')))}
  </ConfirmDialog>
{/if}

<style>
  p {
    flex: 1 1 14rem;
  }
  @container style(--rems-across < 62) {
    .whole {
      display: none;
    }
  }

  @container style(--rems-across >= 62) {
    .short {
      display: none;
    }
  }
</style>

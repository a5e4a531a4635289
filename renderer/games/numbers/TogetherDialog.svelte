<script lang="ts">
  import Bot from 'virtual:icon/bot';
  import CalendarDays from 'virtual:icon/calendar-days';
  import Hash from 'virtual:icon/hash';
  import KeyRound from 'virtual:icon/key-round';
  import { message } from '../../../shared/base/message';
  import type { NumberGame } from '../../../shared/games/numbers/state';
  import { useApp } from '../../state/app.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { takeFocus } from '../../widgets/focus';
  import MenuItem from '../../widgets/MenuItem.svelte';
  import Rich from '../../widgets/Rich.svelte';
  import CodeDialog from './CodeDialog.svelte';
  import type { NumberController } from './controller';
  import DailyDialog from './DailyDialog.svelte';
  import { TOGETHER_HELP } from './help';
  import SetNumberDialog from './SetNumberDialog.svelte';

  interface Props {
    controller: NumberController;
    game: NumberGame;
    onclose: () => void;
  }

  let { controller, game, onclose }: Props = $props();

  const { t } = useApp();

  let chosen = $state<'set' | 'code' | 'daily'>();
  const back = (): void => (chosen = undefined);
</script>

<Dialog title={t('together.title')} help={TOGETHER_HELP} {onclose}>
  <MenuItem
    icon={KeyRound}
    label={t('together.set')}
    about={t('together.set.about')}
    onclick={() => (chosen = 'set')}
    {@attach takeFocus}
  />
  <MenuItem
    icon={Bot}
    label={t('reverse.title')}
    about={t('reverse.about')}
    onclick={() => controller.play({ type: 'guessYours' })}
  />
  <MenuItem
    icon={CalendarDays}
    label={t('daily.title')}
    about={t('together.daily.about')}
    onclick={() => (chosen = 'daily')}
  />
  <MenuItem
    icon={Hash}
    label={t('code.title')}
    about={t('together.code.about')}
    onclick={() => (chosen = 'code')}
  />
  {#if game.code}
    <p class="well"><Rich message={message('code.current', { code: game.code })} /></p>
  {/if}
</Dialog>

{#if chosen === 'set'}
  <SetNumberDialog {controller} ondone={onclose} onclose={back} />
{:else if chosen === 'code'}
  <CodeDialog ondone={onclose} onclose={back} />
{:else if chosen === 'daily'}
  <DailyDialog ondone={onclose} onclose={back} />
{/if}

<style>
  .well {
    text-align: center;
  }

  .well :global(strong) {
    font: 700 var(--text-title) var(--font-tile);
    user-select: all;
    white-space: nowrap;
  }
</style>

<!-- @component Asks whether a guest's stickers and games go with a new name. By default they stay. -->
<script lang="ts">
  import { useApp } from '../state/app.svelte';
  import Button from '../widgets/Button.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { takeFocus } from '../widgets/focus';

  interface Props {
    name: string;
    onclose: () => void;
  }

  let { name, onclose }: Props = $props();

  const { t, household } = useApp();
  const { guestQuestion } = household;
</script>

<Dialog title={t('players.guestsGames.title')} {onclose}>
  <p class="anywhere">{t('players.guestsGames', { name })}</p>
  {#snippet actions()}
    <Button data-grave onclick={() => guestQuestion.answer(true)}>
      {t('players.guestsGames.take')}
    </Button>
    <Button primary onclick={() => guestQuestion.answer(false)} {@attach takeFocus}>
      {t('players.guestsGames.leave')}
    </Button>
  {/snippet}
</Dialog>

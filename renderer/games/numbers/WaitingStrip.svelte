<!-- @component Offers the way back to the game that was interrupted last. -->
<script lang="ts">
  import Undo from 'virtual:icon/undo-2';
  import Strip from '../../board/Strip.svelte';
  import { useApp } from '../../state/app.svelte';
  import Button from '../../widgets/Button.svelte';
  import { NumberController } from './controller';
  import { waitingMessage } from './waiting-message';

  interface Props {
    controller: NumberController;
  }

  let { controller }: Props = $props();

  const { t } = useApp();

  const [latest] = $derived(controller.save.waiting);
</script>

{#if latest}
  <Strip icon={Undo} message={waitingMessage(latest, controller.wording)}>
    <Button onclick={() => controller.play({ type: 'goBack', id: latest.id })}>
      {t('waiting.goBack')}
    </Button>
  </Strip>
{/if}

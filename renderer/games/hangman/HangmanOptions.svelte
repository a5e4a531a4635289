<script lang="ts">
  import ScenePicker from '../../play/ScenePicker.svelte';
  import { useApp } from '../../state/app.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import { HangmanController } from './controller.svelte';

  interface Props {
    controller: HangmanController;
    onclose: () => void;
  }

  let { controller, onclose }: Props = $props();

  const { t } = useApp();
</script>

<Dialog title={t('common.options')} {onclose}>
  <ScenePicker
    value={controller.save.scene}
    onchange={(scene) => controller.play({ type: 'setOptions', options: { scene } })}
  />
  <Switch
    label={t('hangman.forgive')}
    about={t('hangman.forgive.about')}
    checked={controller.save.forgiveRepeats}
    onchange={(forgiveRepeats) =>
      controller.play({ type: 'setOptions', options: { forgiveRepeats } })}
  />
</Dialog>

<script lang="ts">
  import { useApp } from '../../state/app.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import type { NumberController } from './controller';

  interface Props {
    controller: NumberController;
    onclose: () => void;
  }

  let { controller, onclose }: Props = $props();

  const { t } = useApp();

  const { options } = $derived(controller.save);
</script>

{#snippet option(name: keyof typeof options)}
  <Switch
    label={t(`option.${name}`)}
    about={t(`option.${name}.about`)}
    checked={options[name]}
    onchange={(isOn) => controller.play({ type: 'setOptions', options: { [name]: isOn } })}
  />
{/snippet}

<Dialog title={t('common.options')} {onclose}>
  {@render option('beginnerHelp')}
  {@render option('checkGuess')}
  <p class="note">{t('option.help')}</p>
  {#if controller.id === 'bagels'}{@render option('swapWords')}{/if}
</Dialog>

<script lang="ts">
  import type { Result } from '../../../shared/base/result';
  import { useApp } from '../../state/app.svelte';
  import { takeFocus } from '../../widgets/focus';
  import FormDialog from '../../widgets/FormDialog.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import TypingKeys from '../../widgets/TypingKeys.svelte';

  interface Props {
    keys: string[];
    ontry: (typed: string) => Result<unknown>;
    onclose: () => void;
  }

  let { keys, ontry, onclose }: Props = $props();

  const { t } = useApp();

  let typed = $state('');
</script>

<FormDialog
  title={t('party.tryWord')}
  action={t('party.try')}
  onsubmit={() => ontry(typed)}
  {onclose}
>
  <TextField label={t('party.wholeWord')} bind:value={typed} {@attach takeFocus} />
  <TypingKeys {keys} bind:value={typed} />
  <p class="note">{t('party.tryCost')}</p>
</FormDialog>

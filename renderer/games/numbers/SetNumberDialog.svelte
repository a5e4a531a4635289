<script lang="ts">
  import { accept, refuseWith, type Result } from '../../../shared/base/result';
  import { digitOf } from '../../../shared/controls/keys';
  import { rulesMessage } from '../../../shared/numbers/answers';
  import { shapeOf } from '../../../shared/numbers/rules';
  import Keypad from '../../board/Keypad.svelte';
  import { useApp } from '../../state/app.svelte';
  import FormDialog from '../../widgets/FormDialog.svelte';
  import SecretField from '../../widgets/SecretField.svelte';
  import type { NumberController } from './controller';
  import { TOGETHER_HELP } from './help';

  interface Props {
    controller: NumberController;
    ondone?: () => void;
    onclose: () => void;
  }

  let { controller, ondone, onclose }: Props = $props();

  const { t } = useApp();

  let typed = $state('');
  const rules = $derived(controller.nextRules);
  const shape = $derived(shapeOf(rules));

  /** The top row of AZERTY counts as digits here too. */
  function typeDigit(event: KeyboardEvent): void {
    const digit = digitOf(event);
    if (!digit || digit === event.key) return;
    event.preventDefault();
    typed += digit;
  }

  function submit(): Result<unknown> {
    const { problem } = controller.play({ type: 'setSecret', typed });
    return problem ? refuseWith(problem) : accept(undefined);
  }
</script>

<FormDialog
  title={t('together.set')}
  help={TOGETHER_HELP}
  action={t('together.start')}
  onsubmit={submit}
  {ondone}
  {onclose}
>
  <p>{t('together.lookAway', { length: shape.length, rules: rulesMessage(rules) })}</p>
  <SecretField
    label={t('together.secret')}
    inputmode="none"
    onkeydown={typeDigit}
    bind:value={typed}
  />
  <Keypad
    digits={shape.digits}
    ondigit={(digit) => (typed += digit)}
    ondelete={() => (typed = typed.slice(0, -1))}
  />
</FormDialog>

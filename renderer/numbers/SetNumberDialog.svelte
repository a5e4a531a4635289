<script lang="ts">
  import { rulesText } from '../../shared/numbers/answers';
  import { gameSetByPerson } from '../../shared/numbers/game';
  import { readSecret, shapeOf } from '../../shared/numbers/rules';
  import { refuse, type Result } from '../../shared/result';
  import FormDialog from '../widgets/FormDialog.svelte';
  import SecretField from '../widgets/SecretField.svelte';
  import Keypad from './Keypad.svelte';
  import type { NumberTable } from './table.svelte';

  interface Props {
    table: NumberTable;
    onclose: () => void;
  }

  let { table, onclose }: Props = $props();

  let typed = $state('');
  const rules = $derived(table.nextRules);
  const shape = $derived(shapeOf(rules));

  function submit(): Result<unknown> {
    // The usual message quotes the stray character, which is part of a secret.
    if (/[^\d\s.]/.test(typed.normalize('NFKC'))) return refuse('Use only digits.');
    const secret = readSecret(typed, rules);
    if (secret.ok) table.begin(gameSetByPerson(rules, secret.value, Math.random));
    return secret;
  }
</script>

<FormDialog
  title="Set a number for someone"
  help="together"
  action="Start"
  onsubmit={submit}
  {onclose}
>
  <p>Guesser, look away! Setter, choose {shape.length} digits ({rulesText(rules)}).</p>
  <SecretField label="Secret number" inputmode="none" bind:value={typed} />
  <Keypad
    digits={shape.digits}
    ondigit={(digit) => (typed += digit)}
    ondelete={() => (typed = typed.slice(0, -1))}
  />
</FormDialog>

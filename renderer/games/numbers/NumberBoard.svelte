<!-- @component The board of the two classics, with Bagels' settings along its top. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { BAGELS_LENGTHS, type NumberRules } from '../../../shared/numbers/rules';
  import Board from '../../board/Board.svelte';
  import { useApp } from '../../state/app.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import Switch from '../../widgets/Switch.svelte';

  interface Props extends Omit<ComponentProps<typeof Board>, 'slots' | 'top'> {
    rules: NumberRules;
    onrules: (rules: NumberRules) => void;
  }

  let { rules, onrules, ...board }: Props = $props();

  const { t } = useApp();

  const LENGTHS = BAGELS_LENGTHS.map((value) => ({ value, label: String(value) }));
  /** As many as each original showed. */
  const SLOTS = { 'guess-it': 10, bagels: 16 };
</script>

{#snippet settings()}
  {#if rules.game === 'bagels'}
    {const bagels = $derived(rules)}
    <Choice
      labelAt="beside"
      label={t('rules.digits')}
      value={bagels.digits}
      options={LENGTHS}
      onchange={(digits) => onrules({ ...bagels, digits })}
    />
    <Switch
      label={t('rules.allowZero')}
      checked={bagels.allowZero}
      onchange={(allowZero) => onrules({ ...bagels, allowZero })}
    />
  {/if}
{/snippet}

<Board {...board} slots={SLOTS[rules.game]} top={rules.game === 'bagels' ? settings : undefined} />

<script lang="ts">
  import type { Edition } from '../../shared/hangman/editions';
  import { household } from '../app/household.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Switch from '../widgets/Switch.svelte';
  import ScenePicker from './ScenePicker.svelte';

  interface Props {
    edition: Edition;
    onclose: () => void;
  }

  let { edition, onclose }: Props = $props();
</script>

<Dialog title="Options" {onclose}>
  <ScenePicker game={edition} />
  <Switch
    label="Forgive repeated misses"
    about="Typing a wrong letter again costs nothing."
    checked={household.saves[edition].forgiveRepeats}
    onchange={(forgiveRepeats) => household.change(edition, { forgiveRepeats })}
  />
</Dialog>

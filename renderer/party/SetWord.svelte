<script lang="ts">
  import { LONGEST_CLUE, readSetWord } from '../../shared/party/set-word';
  import type { DrawnWord } from '../../shared/words/types';
  import Button from '../widgets/Button.svelte';
  import Problem from '../widgets/Problem.svelte';
  import SecretField from '../widgets/SecretField.svelte';
  import TextField from '../widgets/TextField.svelte';
  import TypingKeys from '../widgets/TypingKeys.svelte';

  interface Props {
    setter: string;
    onset: (drawn: DrawnWord) => void;
  }

  let { setter, onset }: Props = $props();

  let word = $state('');
  let clue = $state('');
  let problem = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const drawn = readSetWord(word, clue);
    if (drawn.ok) onset(drawn.value);
    else problem = drawn.problem;
  }
</script>

<form class="card stack" onsubmit={submit}>
  <div role="status">
    <h2 class="anywhere"><bdi>{setter}</bdi>, set a word. Everyone else, look away!</h2>
  </div>
  <SecretField label="Secret word" bind:value={word} />
  <TypingKeys bind:value={word} />
  <TextField label="Clue (if you like)" maxlength={LONGEST_CLUE} bind:value={clue} />
  <Problem text={problem} />
  <Button primary type="submit">Hide it and play</Button>
</form>

<style>
  form {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  h2 {
    font-size: var(--text-large);
  }
</style>

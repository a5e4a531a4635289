<script lang="ts">
  import { guessWord, type Move } from '../../shared/hangman/round';
  import type { Round } from '../../shared/hangman/state';
  import type { Result } from '../../shared/result';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';
  import TypingKeys from '../widgets/TypingKeys.svelte';

  interface Props {
    round: Round;
    onmove: (move: Move) => void;
    onclose: () => void;
  }

  let { round, onmove, onclose }: Props = $props();

  let typed = $state('');

  function submit(): Result<unknown> {
    const move = guessWord(round, typed);
    if (move.ok) onmove(move.value);
    return move;
  }
</script>

<FormDialog title="Try the whole word" action="Try it" onsubmit={submit} {onclose}>
  <TextField label="The whole word" bind:value={typed} {@attach takeFocus} />
  <TypingKeys keys={round.drawn.alphabet.keys} bind:value={typed} />
  <p class="note">A wrong try is a miss, and passes the turn.</p>
</FormDialog>

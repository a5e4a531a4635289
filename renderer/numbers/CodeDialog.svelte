<script lang="ts">
  import { readCode } from '../../shared/numbers/puzzle';
  import type { Result } from '../../shared/result';
  import { takeFocus } from '../widgets/focus';
  import FormDialog from '../widgets/FormDialog.svelte';
  import TextField from '../widgets/TextField.svelte';
  import { playPuzzle } from './puzzles';

  interface Props {
    onclose: () => void;
  }

  let { onclose }: Props = $props();

  let code = $state('');

  function submit(): Result<unknown> {
    const puzzle = readCode(code);
    if (puzzle.ok) playPuzzle(puzzle.value);
    return puzzle;
  }
</script>

<FormDialog title="Enter a puzzle code" help="together" action="Play" onsubmit={submit} {onclose}>
  <TextField label="Puzzle code" bind:value={code} {@attach takeFocus} />
  <p class="note">A code gives the same secret and settings on any computer.</p>
</FormDialog>

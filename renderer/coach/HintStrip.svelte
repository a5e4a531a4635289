<script lang="ts">
  import Lightbulb from 'virtual:icon/lightbulb';
  import X from 'virtual:icon/x';
  import Strip from '../numbers/Strip.svelte';
  import Button from '../widgets/Button.svelte';
  import type { Hint, Hints } from './hints.svelte';

  interface Props {
    hints: Hints;
    hint: Hint;
    onuse: (guess: string) => void;
    onclose: () => void;
  }

  let { hints, hint, onuse, onclose }: Props = $props();

  const NEXT_STEP = { 1: 'Tell me more', 2: 'Suggest a guess', 3: 'Use it' };

  function close(): void {
    onclose();
    hints.dismiss();
  }
</script>

<Strip icon={Lightbulb} text={hint.sentence}>
  <Button onclick={() => (hint.guess ? onuse(hint.guess) : hints.next())}>
    {NEXT_STEP[hint.step]}
  </Button>
  <Button icon={X} aria-label="Close the hint" onclick={close} />
</Strip>

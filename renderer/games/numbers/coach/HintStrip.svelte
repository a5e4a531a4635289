<script lang="ts">
  import Lightbulb from 'virtual:icon/lightbulb';
  import X from 'virtual:icon/x';
  import { useApp } from '../../../state/app.svelte';
  import Button from '../../../widgets/Button.svelte';
  import Strip from '../Strip.svelte';
  import type { Hint } from './hints.svelte';

  interface Props {
    hint: Hint;
    onmore: () => void;
    onuse: (guess: string) => void;
    onclose: () => void;
  }

  let { hint, onmore, onuse, onclose }: Props = $props();

  const { t } = useApp();
  const NEXT_STEP = { 1: 'hint.more', 2: 'hint.suggest', 3: 'hint.use' } as const;
</script>

<Strip icon={Lightbulb} message={hint.sentence}>
  <Button onclick={() => (hint.guess ? onuse(hint.guess) : onmore())}>
    {t(NEXT_STEP[hint.step])}
  </Button>
  <Button icon={X} aria-label={t('hint.close')} onclick={onclose} />
</Strip>

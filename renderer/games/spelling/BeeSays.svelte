<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Bee from '../../art/cast/Bee.svelte';
  import Mascot from '../../art/Mascot.svelte';
  import Speaker from '../../play/Speaker.svelte';

  interface Props
    extends ComponentProps<typeof Bee>, Omit<ComponentProps<typeof Speaker>, 'children'> {
    beat?: number;
  }

  let { mood, hidesEyes, beat, ...speech }: Props = $props();
</script>

<Speaker {...speech}><Mascot {mood} {beat}><Bee {mood} {hidesEyes} /></Mascot></Speaker>

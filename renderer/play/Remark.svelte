<!-- @component The Heckler, with a speech bubble. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Heckler from '../art/Heckler.svelte';
  import { useApp } from '../state/app.svelte';
  import Speaker from './Speaker.svelte';

  interface Props extends ComponentProps<typeof Heckler> {
    text: string;
    /** Whether the bubble carries the panel's news, and not just a remark. */
    isStatus?: boolean;
  }

  let { text, isStatus = false, ...heckler }: Props = $props();

  const { t } = useApp();
</script>

<Speaker {text} name={isStatus ? undefined : t('heckler.name')}><Heckler {...heckler} /></Speaker>

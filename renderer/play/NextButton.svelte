<!-- @component Goes on to the next word or number. Its key is a letter, so an echo of it is dropped. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '../widgets/Button.svelte';
  import { takeFocus } from '../widgets/focus';

  let props: ComponentProps<typeof Button> = $props();
</script>

<Button primary key="W" data-before-letters {...props} {@attach takeFocus} />

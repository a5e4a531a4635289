<!-- @component Shows a component once it is loaded. A dialog that cannot be loaded is closed. -->
<script lang="ts" generics="Props extends object">
  import { untrack } from 'svelte';
  import { useHost } from './host';
  import type { LazyComponent } from './lazy.svelte';

  interface Own {
    part: LazyComponent<Props>;
    props: NoInfer<Props> & { onclose?: () => void };
  }

  let { part, props }: Own = $props();

  const { loader } = useHost();

  const Loaded = $derived(part.loaded?.default);

  $effect.pre(() => {
    const wanted = part;
    untrack(() => loader.load(wanted, (isLoaded) => isLoaded || props.onclose?.()));
  });
</script>

{#if Loaded}<Loaded {...props} />{/if}

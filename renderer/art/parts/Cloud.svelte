<script lang="ts">
  import At from './At.svelte';

  interface Props {
    x: number;
    y: number;
    size?: number;
  }

  let { x, y, size = 1 }: Props = $props();
</script>

<At {x} {y} {size}>
  <path
    class="cloud distant"
    d="M-34 14a13 13 0 0 1-1-26a20 20 0 0 1 37-9a15 15 0 0 1 24 9a13 13 0 1 1 6 26z"
  />
  <path class="shade" opacity=".5" d="M-45 7q40 6 87 0q-4 7-10 7h-66q-8 0-11-7" />
</At>

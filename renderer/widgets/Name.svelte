<!-- @component Someone's name, in any script. A long one is set smaller, and never cut short. -->
<script lang="ts">
  interface Props {
    name: string;
  }

  let { name }: Props = $props();
</script>

<bdi class={['anywhere', { long: name.length > 20 }]}>{name}</bdi>

<style>
  .long {
    display: inline-block;
    max-width: var(--name-width, 17em);
    font-size: calc(var(--text-small) * 0.9);
    line-height: 1.05;
    vertical-align: middle;
  }
</style>

<!-- @component A wide button with a line under its label that explains it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';

  interface Props extends ComponentProps<typeof Button> {
    label: string;
    about?: string;
  }

  let { label, about, icon: Icon, key, ...rest }: Props = $props();
</script>

<Button {...rest} {key} icon={key ? undefined : Icon}>
  <span class="words anywhere">
    {#if key && Icon}<span class="icon"><Icon /></span>{/if}
    {label}
    {#if about}<span class="about">{about}</span>{/if}
  </span>
</Button>

<style>
  .words {
    flex: 1;
    padding: var(--space-1);
    text-align: start;
  }

  .icon {
    display: flex;
    font-size: var(--text-large);
  }

  @media (height < 700px) {
    .icon {
      font-size: inherit;
    }
    .words {
      padding-block: 0;
      line-height: 1.15;
    }
  }

  .about {
    display: block;
    font-size: var(--text-small);
    font-weight: 600;
  }
</style>

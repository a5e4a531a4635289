<!-- @component An emoji, from the bundled pictures or else from the emoji font. It is 1.2em square. -->
<script lang="ts">
  import { pictureFile } from '../../shared/words/pictures';

  interface Props {
    emoji: string;
    label?: string;
  }

  let { emoji, label = '' }: Props = $props();

  let missing = $state('');
</script>

{#if missing === emoji}
  <span role="img" aria-label={label} aria-hidden={!label}>{emoji}</span>
{:else}
  <img src={pictureFile(emoji)} alt={label} draggable="false" onerror={() => (missing = emoji)} />
{/if}

<style>
  img {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    vertical-align: -0.25em;
  }
</style>

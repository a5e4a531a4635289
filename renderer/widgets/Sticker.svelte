<!-- @component A picture on a round white sticker, or its outline while it is still to be won. -->
<script lang="ts">
  import Picture from './Picture.svelte';

  interface Props {
    picture: string;
    isMissing?: boolean;
    /** It drops into place as it appears. */
    lands?: boolean;
  }

  let { picture, isMissing = false, lands = false }: Props = $props();
</script>

<span class={['sticker', { isMissing, lands }]}><span><Picture emoji={picture} /></span></span>

<style>
  .sticker {
    display: inline-flex;
    padding: 0.2em;
    border: var(--border);
    border-radius: var(--radius-round);
    background: var(--picture-ground);
    box-shadow: 0 0.05em 0 var(--shadow);
    line-height: 1.2;
  }

  .sticker > span {
    display: flex;
  }

  .isMissing {
    border: var(--line-width) dashed var(--line-soft);
    background: none;
    box-shadow: none;
  }

  /* The filter is in the album, which is where missing stickers show. */
  .isMissing > span {
    filter: url('#sticker-outline');
  }

  .lands {
    animation: land 900ms cubic-bezier(0.3, 0, 0.3, 1) backwards;
  }

  @keyframes land {
    0% {
      transform: scale(2.6) rotate(-40deg);
      opacity: 0;
    }
    45% {
      transform: scale(0.85) rotate(8deg);
      opacity: 1;
    }
    70% {
      transform: scale(1.12) rotate(-5deg);
    }
  }
</style>

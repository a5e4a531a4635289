<!-- @component One of the bundled pictures inside a drawing, with its middle at the given point. -->
<script lang="ts">
  import { pictureFile } from '../../../shared/words/pictures';

  interface Props {
    emoji: string;
    size: number;
    x?: number;
    y?: number;
  }

  let { emoji, size, x = 0, y = 0 }: Props = $props();
</script>

<image href={pictureFile(emoji)} x={x - size / 2} y={y - size / 2} width={size} height={size} />

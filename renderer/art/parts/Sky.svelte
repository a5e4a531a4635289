<!-- @component Sky and far clouds. The stars show only in a theme that gives them a colour. -->
<script lang="ts">
  import Cloud from './Cloud.svelte';

  const fade = $props.id();
  const STARS = Array.from({ length: 46 }, (_, index) => ({
    x: ((index * 173) % 760) - 180,
    y: ((index * index * 37) % 190) - 60,
    r: 0.8 + (index % 3) * 0.4,
  }));
</script>

<linearGradient id={fade} gradientUnits="userSpaceOnUse" x1="0" y1="10" x2="0" y2="235">
  <stop stop-color="var(--art-sky)" /><stop offset="1" stop-color="var(--art-horizon)" />
</linearGradient>
<rect class="flat" fill="url(#{fade})" x="-800" y="-600" width="2000" height="1500" />
{#each STARS as { x, y, r } (x)}<circle class="star" cx={x} cy={y} {r} />{/each}
<Cloud x={-70} y={70} /><Cloud x={478} y={56} size={0.9} /><Cloud x={110} y={-26} size={0.6} />

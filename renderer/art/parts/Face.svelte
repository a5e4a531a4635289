<!-- @component Everyone's face, drawn for a head about sixty across. -->
<script lang="ts">
  import type { Mood } from '../mood';

  interface Props {
    mood: Mood;
    /** How far to lower the mouth, to leave room for a nose. */
    jaw?: number;
  }

  let { mood, jaw = 0 }: Props = $props();

  const BROWS: Partial<Record<Mood, string>> = {
    unsure: 'M8-15q5 1 9 1',
    worried: 'M7-19q5 4 11 4',
    alarmed: 'M7-22q6 1 11 6',
  };
  const staring = $derived(mood === 'worried' || mood === 'alarmed');
</script>

{#each [-1, 1] as side (side)}
  <g transform="scale({side} 1)">
    <ellipse class="cheek" cx="20" cy="6" rx="6" ry="4.5" />
    {#if mood === 'cheer' || mood === 'giggle'}
      <path d="M7-3q5-10 11 0" stroke-width="3" />
    {:else if mood === 'wince'}
      <path d="M17-10 7-5l11 3" stroke-width="3" />
    {:else if staring}
      <ellipse class="eye fine" cx="12" cy="-6" rx="6.5" ry={mood === 'alarmed' ? 8.5 : 7} />
      <circle class="pupil flat" cx="11.5" cy="-6" r={mood === 'alarmed' ? 3.4 : 4.2} />
    {:else}
      <ellipse class="ink flat" cx="12" cy="-5" rx="4" ry="5.2" />
      <circle class="white flat" cx={12 - side * 1.2} cy="-7" r="1.5" />
    {/if}
    {#if BROWS[mood]}<path d={BROWS[mood]} stroke-width="2.2" />{/if}
  </g>
{/each}
<g transform="translate(0 {8 + jaw})" stroke-width="2.2">
  {#if mood === 'cheer' || mood === 'giggle'}
    <path class="pupil" d="M-10-1q10 2 20 0c0 16-20 16-20 0z" />
    <path class="red flat" d="M-5.5 8q5.5-6 11 0q-5.5 4.5-11 0" />
  {:else if mood === 'happy'}
    <path d="M-9 0q9 10 18 0" />
  {:else if mood === 'unsure'}
    <path d="M-6 4q6 1 13-2" />
  {:else if mood === 'worried'}
    <path d="M-9 5q3-5 6-1t6 0t6 1" />
  {:else if mood === 'alarmed'}
    <path class="pupil" d="M-6 7c0-9 12-9 12 0q-6-2-12 0z" />
  {:else}
    <rect class="white" x="-10" width="20" height="8" rx="4" />
    <path class="fine" d="M-3.5 0v8m7-8v8" />
  {/if}
</g>
{#if staring}<path class="water fine" d="M27-25c-8 10-4 13 0 13s8-3 0-13z" />{/if}

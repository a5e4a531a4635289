<!-- @component The gallows as a PC in text mode drew it, a piece for each miss. -->
<script lang="ts">
  import type { Moment } from '../mood';
  import type { Paint } from '../parts/paint';

  interface Props {
    moment: Moment;
  }

  /** Characters that stand one under another, from a place on a screen of 28 by 13. */
  type Piece = [column: number, row: number, paint: Paint, ...lines: string[]];

  let { moment }: Props = $props();

  const CELL = { width: 14, height: 22 };
  const LAND: Piece[] = [
    [0, 1, 'yellow', '\\|/', '-O-', '/|\\'],
    [-14, 12, 'green', '"",,"\',,'.repeat(7)],
  ];
  const FRAME: Piece[] = [
    [3, 11, 'wood', '[#######]'],
    [7, 2, 'wood', ...'#'.repeat(9)],
    [7, 1, 'wood', '############'],
    [8, 2, 'wood', ' /', '/'],
    [17, 2, 'yellow', '|', '|'],
  ];
  const FACES = { playing: '(o.o)', lost: '(-.-)' };
  const BODY: Piece[] = [
    [17, 5, 'teal', '|', '|', '|'],
    [15, 5, 'teal', ' /', '/'],
    [18, 5, 'teal', '\\', ' \\'],
    [15, 8, 'pink', ' /', '/'],
    [18, 8, 'pink', '\\', ' \\'],
  ];
  const DANCER: Piece[] = [
    [14, 4, 'yellow', '*  *  *'],
    [15, 6, 'white', '(^o^)'],
    [14, 6, 'teal', '\\     /', ' \\_|_/', '   |', '   |'],
    [15, 10, 'pink', ' / \\', '/   \\'],
  ];

  const pieces = $derived.by((): Piece[] => {
    const { misses, outcome } = moment;
    // A win takes the rope down, so that the dancer is plainly free of it.
    if (outcome === 'won')
      return [...FRAME.slice(0, Math.min(misses, FRAME.length - 1)), ...DANCER];
    const head: Piece = [15, 4, 'white', FACES[outcome]];
    return [...FRAME, head, ...BODY].slice(0, misses);
  });
</script>

<rect class="pupil flat" x="-800" y="-600" width="2000" height="1500" />
{#each [...LAND, ...pieces] as [column, row, paint, ...lines], place (place)}
  {#each lines as line, down (down)}
    <text
      class={[paint, 'flat']}
      x={Array.from(line, (_, across) => (column + across + 1) * CELL.width).join(' ')}
      y={(row + down + 1) * CELL.height}
    >
      {line.replaceAll(' ', '\u00A0')}
    </text>
  {/each}
{/each}

<style>
  text {
    direction: ltr;
    font: 26px VT323;
    text-anchor: middle;
  }
</style>

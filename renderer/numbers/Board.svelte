<!-- @component The board that both number games are played on, with a column of controls beside it. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { BAGELS_LENGTHS, type NumberRules } from '../../shared/numbers/rules';
  import Confetti from '../art/Confetti.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Switch from '../widgets/Switch.svelte';
  import Example from './Example.svelte';
  import Guesses from './Guesses.svelte';
  import Legend from './Legend.svelte';

  interface Props extends ComponentProps<typeof Guesses> {
    rules: NumberRules;
    celebrates: boolean;
    /** In units. */
    controlsWidth?: number;
    onrules: (rules: NumberRules) => void;
    /** Strips between the guesses and the legend. */
    strips?: Snippet;
    children: Snippet;
  }

  let { rules, celebrates, controlsWidth, onrules, strips, children, ...guesses }: Props = $props();

  const LENGTHS = BAGELS_LENGTHS.map((value) => ({ value, label: String(value) }));
</script>

<div class="table" style:--controls={controlsWidth}>
  <section class="board card" aria-label="Board">
    {#if rules.game === 'bagels'}
      {const bagels = $derived(rules)}
      <div class="row rules">
        <Choice
          inline
          label="Digits"
          value={bagels.digits}
          options={LENGTHS}
          onchange={(digits) => onrules({ ...bagels, digits })}
        />
        <Switch
          label="Allow Zero"
          checked={bagels.allowZero}
          onchange={(allowZero) => onrules({ ...bagels, allowZero })}
        />
      </div>
    {/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
    <div class="rows scrolls" tabindex={guesses.onpick && guesses.rows.length > 0 ? -1 : 0}>
      <Guesses {...guesses} />
      {#if guesses.rows.length === 0}<div class="example">
          <Example wording={guesses.wording} />
        </div>{/if}
    </div>
    {@render strips?.()}
    <Legend wording={guesses.wording} />
    {#if celebrates}<Confetti />{/if}
  </section>
  <div class="controls">{@render children()}</div>
</div>

<style>
  .table {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: 1fr max(var(--controls, 17) * var(--unit), 13rem, min(27%, 22rem));
    gap: var(--space-4);
  }

  .board {
    container: board / inline-size;
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }

  .rules {
    justify-content: space-between;
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line-soft);
  }

  .rows {
    contain: size;
    display: grid;
    flex: 1 0 7rem;
    padding: var(--space-1) var(--space-2);
    outline-offset: -6px;
  }

  .rows > :global(*) {
    grid-area: 1 / 1;
  }

  .example {
    place-self: center;
    --tile: clamp(2.25rem, 6.5cqw, 3.25rem);
    width: min(42rem, 100%);
    padding: var(--space-2);
    font-size: clamp(var(--text-body), 2.8cqw, var(--text-large));
  }

  .controls {
    --tile: min(3rem, 17.5cqw);
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  @container app (width < 32rem) {
    .table {
      grid-template-columns: 1fr;
    }

    .rows {
      flex-basis: 11rem;
    }
  }
</style>

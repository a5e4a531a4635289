import {
  eitherAt,
  isTicked,
  ticksOf,
  usesOf,
  withUse,
  type Use,
} from '../../../shared/reader/corrections';
import type { PreviewRow, PreviewTable } from '../../../shared/reader/preview';
import type { ListImport } from '../../state/list-import.svelte';

/** One table of the preview as the player has it, and the changes that they can make to it. */
export class TableCorrections {
  constructor(
    private readonly listImport: ListImport,
    readonly table: PreviewTable,
    private readonly place: number,
  ) {}

  get uses(): Use[] {
    return usesOf(this.listImport.corrections, this.place, this.table.uses);
  }

  isTicked(row: PreviewRow): boolean {
    return isTicked(row, row.index, ticksOf(this.listImport.corrections, this.place));
  }

  hasTicks(from: number, to: number): boolean {
    return this.table.rows.some(
      (row) => from <= row.index && row.index <= to && this.isTicked(row),
    );
  }

  textAt({ index, cells }: PreviewRow, column: number): string {
    const edit = this.listImport.corrections.edits?.findLast(
      (one) => one.table === this.place && one.row === index && one.column === column,
    );
    return edit?.text ?? cells[column] ?? '';
  }

  /** Undefined for a row whose words have no slash. */
  isEither({ index, isEither }: PreviewRow): boolean | undefined {
    if (isEither === undefined) return undefined;
    return eitherAt(this.listImport.corrections, this.place, index) ?? isEither;
  }

  setEither({ index: row }: PreviewRow, isOn: boolean): void {
    const { eithers = [] } = this.listImport.corrections;
    this.listImport.correct({ eithers: [...eithers, { table: this.place, row, isOn }] }, 'eithers');
  }

  tick(from: number, to: number, isOn: boolean): void {
    const { ticks = [] } = this.listImport.corrections;
    this.listImport.correct({ ticks: [...ticks, { table: this.place, from, to, isOn }] }, 'ticks');
  }

  edit(line: PreviewRow, column: number, text: string): void {
    // Enter has made the change already when the field is left.
    if (text === this.textAt(line, column)) return;
    const row = line.index;
    const { edits = [] } = this.listImport.corrections;
    this.listImport.correct(
      { edits: [...edits, { table: this.place, row, column, text }] },
      'edits',
    );
  }

  use(column: number, use: Use): void {
    this.#setUses(withUse(this.uses, column, use));
  }

  useEveryColumn(): void {
    const { columns } = this.table;
    this.#setUses(
      this.uses.map((_, at) => (columns.some(({ index }) => index === at) ? 'word' : null)),
    );
  }

  #setUses(uses: Use[]): void {
    const { columns = [] } = this.listImport.corrections;
    this.listImport.correct({ columns: [...columns, { table: this.place, uses }] }, 'columns');
  }
}

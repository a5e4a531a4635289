import { basename, join } from 'node:path';
import * as v from 'valibot';
import { TextSchema } from '../../shared/base/schemas';
import { ListIdSchema } from '../../shared/words/schemas';
import type { Draft } from '../../shared/words/types';
import type { Disk } from '../storage/disk';
import { jsonFormat } from '../storage/formats';
import { StoredFile } from '../storage/stored-file';
import { without } from './list-index';

const FORMAT = jsonFormat({
  kind: 'drafts',
  schema: v.object({
    drafts: v.record(ListIdSchema, v.object({ name: TextSchema, text: v.string() })),
  }),
  empty: () => ({ drafts: {} }),
});

/** What was typed for a list and not saved, by the id of the list or of the form. */
export class Drafts {
  readonly #file: StoredFile<{ drafts: Record<string, Draft> }>;

  constructor(folder: string, disk: Disk) {
    const path = join(folder, 'drafts.json');
    this.#file = new StoredFile({ path, label: basename(path) }, FORMAT, disk);
  }

  get(id: string): Draft | null {
    const { drafts } = this.#file.value;
    return (Object.hasOwn(drafts, id) && drafts[id]) || null;
  }

  set(id: string, draft: Draft | null): void {
    if (!draft && !this.get(id)) return;
    const others = without(this.#file.value.drafts, id);
    if (draft) this.#file.saveDraft({ drafts: { ...others, [id]: draft } });
    // One that outlived its list being saved would come back over it.
    else this.#file.save({ drafts: others });
  }
}

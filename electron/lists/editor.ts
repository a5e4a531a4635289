import { accept, refuse, type Result } from '../../shared/base/result';
import type { Saving } from '../../shared/bridge/contract';
import { checkListName } from '../../shared/words/list-names';
import type { ListSummary } from '../../shared/words/types';
import type { Drafts } from './drafts';
import { provenanceOf, rewrite, type Answers } from './editing';
import type { RunListJob } from './jobs';
import { alphabetFor } from './packed-list';
import type { Turns } from './turns';

/** Changes a list's words, name and settings. */
export class Editor {
  constructor(
    private readonly turns: Turns,
    private readonly runJob: RunListJob,
    private readonly drafts: () => Drafts,
  ) {}

  async save(
    id: string,
    typedName: string,
    text: string,
    answers: Answers = {},
  ): Promise<Result<Saving>> {
    const name = checkListName(typedName);
    if (!name.ok) return name;
    return this.turns.changeOwn(id, async (store, { language }) => {
      const packed = await this.#pack(name.value, text, language);
      if (!packed.ok) return packed;
      const list = { name: name.value, packed: packed.value, ...(await provenanceOf(store, id)) };
      return accept({ changes: await rewrite(store, id, list, answers) });
    });
  }

  setLanguage(id: string, language: string): Promise<Result<ListSummary>> {
    return this.turns.changeOwn(id, async (store) => {
      const [name, old] = [store.nameOf(id), await store.packed(id)];
      const text = old.ok ? await store.textOf(old.value, false) : old;
      const packed = text.ok ? await this.#pack(name, text.value, language) : text;
      if (!packed.ok) return packed;
      const { origin, reading: before } = await provenanceOf(store, id);
      // The choice holds when the file is opened again.
      const reading = before && { ...before, corrections: { ...before.corrections, language } };
      await rewrite(store, id, { name, packed: packed.value, origin, reading });
      return store.summary(id);
    });
  }

  async rename(id: string, typedName: string): Promise<Result<ListSummary>> {
    const name = checkListName(typedName);
    if (!name.ok) return name;
    return this.turns.changeOwn(id, async (store) => {
      await store.rename(id, name.value);
      // Saving an edit that was begun earlier would bring the old name back.
      const draft = this.drafts().get(id);
      if (draft) this.drafts().set(id, { ...draft, name: store.nameOf(id) });
      return store.summary(id);
    });
  }

  setCapitalsCount(id: string, count: boolean): Promise<Result<void>> {
    return this.turns.changeOwn(id, async (store) => accept(store.setCapitalsCount(id, count)));
  }

  setSeparateAccents(id: string, on: boolean): Promise<Result<ListSummary>> {
    return this.turns.change(async (store) => {
      const contents = await store.contents(id);
      if (!contents.ok) return contents;
      const alphabet = alphabetFor(contents.value, on);
      if (!alphabet.ok)
        return refuse('lists.tooManyAccents', { name: store.nameOf(id), cause: alphabet.problem });
      store.setSeparateAccents(id, on);
      return store.summary(id);
    });
  }

  async #pack(name: string, text: string, language: string): Promise<Result<Uint8Array>> {
    const packed = await this.runJob('fromText', { text, language });
    return packed.ok ? packed : refuse('lists.notSaved', { name, cause: packed.problem });
  }
}

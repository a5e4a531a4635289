import type { Component } from 'svelte';

/** A module that stays on the disk until it is first needed. The app's `loader` fetches it. */
export class Lazy<Module> {
  loaded = $state.raw<Module>();

  constructor(readonly fetch: () => Promise<Module>) {}
}

export type LazyComponent<Props extends object> = Lazy<{ default: Component<Props> }>;

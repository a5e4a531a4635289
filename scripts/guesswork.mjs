#!/usr/bin/env node
// The command that npm installs. The `prepare` script has already built the app.
import { ensureRuntime } from './setup/electron.mjs';
import { launchApp } from './setup/launch.mjs';

launchApp(ensureRuntime(), process.cwd());
